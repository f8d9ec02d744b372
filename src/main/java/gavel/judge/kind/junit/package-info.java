/** Tests that call Java code through JUnit: the problem's test classes, and the student's own. */
@NullMarked
package gavel.judge.kind.junit;

import org.jspecify.annotations.NullMarked;
