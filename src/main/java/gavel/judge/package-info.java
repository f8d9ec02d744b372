/**
 * Grades a source on a problem's tests: emits progress, and returns a result. The result's JSON
 * form lives here.
 */
@NullMarked
package gavel.judge;

import org.jspecify.annotations.NullMarked;
