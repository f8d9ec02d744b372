/**
 * Writes a class's output folder: the gradebook, the platform's sheet, results.json, the class page
 * and each student's page. The staff's files show hidden tests.
 */
@NullMarked
package gavel.report.classroom;

import org.jspecify.annotations.NullMarked;
