/** Builds and runs every other language, by the commands in languages.yaml. */
@NullMarked
package gavel.run.command;

import org.jspecify.annotations.NullMarked;
