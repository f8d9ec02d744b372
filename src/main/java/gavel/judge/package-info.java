/**
 * The {@link gavel.judge.Grader}, which is the way in for every front end, and the steps of a
 * grade: find the program, build it, run its tests and score them.
 */
@NullMarked
package gavel.judge;

import org.jspecify.annotations.NullMarked;
