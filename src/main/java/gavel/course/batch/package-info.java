/**
 * Grades a whole class: stored outcomes, shards, and the compact marks from which the class's
 * reports are made.
 */
@NullMarked
package gavel.course.batch;

import org.jspecify.annotations.NullMarked;
