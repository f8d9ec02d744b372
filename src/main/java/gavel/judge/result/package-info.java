/** What came of a test, a program and a submission, as values. Runs nothing. */
@NullMarked
package gavel.judge.result;

import org.jspecify.annotations.NullMarked;
