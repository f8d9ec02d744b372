/**
 * Packs an assignment, its problems and gavel into a Gradescope autograder. Reads and writes files.
 */
@NullMarked
package gavel.course.gradescope;

import org.jspecify.annotations.NullMarked;
