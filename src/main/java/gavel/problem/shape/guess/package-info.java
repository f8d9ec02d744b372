/** Guesses a shape from inputs: finds their layout, surveys their values, and writes both down. */
@NullMarked
package gavel.problem.shape.guess;

import org.jspecify.annotations.NullMarked;
