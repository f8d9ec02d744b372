/**
 * Who is in the class, and what bears on their marks besides tests: rosters as spreadsheets save
 * them, matched with a download; lateness, groups and the teacher's adjustments.
 */
@NullMarked
package gavel.course.roster;

import org.jspecify.annotations.NullMarked;
