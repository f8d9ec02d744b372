/** The headings of a course's sheets, and how names in them are compared. Touches no file. */
@NullMarked
package gavel.course.sheet;

import org.jspecify.annotations.NullMarked;
