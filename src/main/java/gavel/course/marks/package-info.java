/**
 * A class's results in the compact form from which its reports are made, and in which they are
 * stored between runs.
 */
@NullMarked
package gavel.course.marks;

import org.jspecify.annotations.NullMarked;
