/**
 * Assignments: which problems they hold, where each one's file is in a student's folder, and what
 * the student scored. Reads files, and writes none.
 */
@NullMarked
package gavel.course.assignment;

import org.jspecify.annotations.NullMarked;
