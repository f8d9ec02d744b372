/**
 * Grades a whole class, from downloads and sheets to an output folder. {@link gavel.batch.Batch} is
 * the way in, and {@link gavel.batch.WorkChoice} decides which work counts for each student.
 */
@NullMarked
package gavel.batch;

import org.jspecify.annotations.NullMarked;
