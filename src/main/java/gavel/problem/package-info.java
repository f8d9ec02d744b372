/** The immutable model of a problem, whichever format it came in. Reads and runs nothing. */
@NullMarked
package gavel.problem;

import org.jspecify.annotations.NullMarked;
