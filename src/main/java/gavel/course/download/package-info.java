/**
 * A folder or zip of a class's work, as it comes from a learning platform: who handed in what and
 * when, and each upload unpacked within limits. Runs none of that work.
 */
@NullMarked
package gavel.course.download;

import org.jspecify.annotations.NullMarked;
