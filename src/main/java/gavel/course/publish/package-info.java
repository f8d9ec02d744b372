/**
 * Makes the copy of a problem or an assignment that students get. Nothing enters it unless a
 * visible test needs it. Runs the problem's programs, and writes files.
 */
@NullMarked
package gavel.course.publish;

import org.jspecify.annotations.NullMarked;
