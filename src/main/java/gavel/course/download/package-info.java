/**
 * A folder or zip of a class's work, as it comes from a learning platform: who handed in what, and
 * each upload unpacked within limits. Runs nothing.
 */
@NullMarked
package gavel.course.download;

import org.jspecify.annotations.NullMarked;
