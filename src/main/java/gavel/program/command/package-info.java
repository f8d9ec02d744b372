/** Builds and runs every other language, by the commands in languages.yaml. */
@NullMarked
package gavel.program.command;

import org.jspecify.annotations.NullMarked;
