/**
 * Tests that a framework runs on the student's code: JUnit, pytest and unittest, and the student's
 * own JUnit tests. The framework says which tests there are.
 */
@NullMarked
package gavel.judge.kind.unit;

import org.jspecify.annotations.NullMarked;
