/** Parses arguments, prints results and chooses the exit code. The only user of picocli. */
@NullMarked
package gavel.cli;

import org.jspecify.annotations.NullMarked;
