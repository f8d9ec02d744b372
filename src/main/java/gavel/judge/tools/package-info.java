/** Builds and runs a problem's own programs: the reference, generators and validators. */
@NullMarked
package gavel.judge.tools;

import org.jspecify.annotations.NullMarked;
