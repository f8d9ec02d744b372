/**
 * Takes up a course's files as they change, and copies them into the database, from which they are
 * graded.
 */
@NullMarked
package gavel.server.course;

import org.jspecify.annotations.NullMarked;
