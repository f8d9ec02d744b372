/** Finds a problem, and hands it to the reader of its format. */
@NullMarked
package gavel.problem.format;

import org.jspecify.annotations.NullMarked;
