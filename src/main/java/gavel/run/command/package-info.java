/** Builds and runs every language except Java, by the commands in languages.yaml. */
@NullMarked
package gavel.run.command;

import org.jspecify.annotations.NullMarked;
