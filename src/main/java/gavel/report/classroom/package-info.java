/**
 * The staff's reports on a whole class: gradebooks, results.json, a summary and the class page.
 * They show hidden tests.
 */
@NullMarked
package gavel.report.classroom;

import org.jspecify.annotations.NullMarked;
