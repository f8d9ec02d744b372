/**
 * Turns a problem as declared into one that is ready to judge: generated tests, missing answers, a
 * derived time limit.
 */
@NullMarked
package gavel.prepare;

import org.jspecify.annotations.NullMarked;
