/**
 * Reads a folder or zip of a class's work as a learning platform gives it: who handed in what, and
 * when. Unpacks each upload within limits, and runs none of it.
 */
@NullMarked
package gavel.course.download;

import org.jspecify.annotations.NullMarked;
