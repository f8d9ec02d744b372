/**
 * Who is in the class, and what bears on their marks besides tests. Reads rosters and the teacher's
 * adjustments, matches them with downloads, and works out groups and lateness.
 */
@NullMarked
package gavel.course.roster;

import org.jspecify.annotations.NullMarked;
