/** The test that any program passes if it compiles. */
@NullMarked
package gavel.judge.kind.compiles;

import org.jspecify.annotations.NullMarked;
