/**
 * Who is in the class: rosters as spreadsheets save them, matched with a download, and the sheets
 * that Canvas and Moodle import.
 */
@NullMarked
package gavel.course.roster;

import org.jspecify.annotations.NullMarked;
