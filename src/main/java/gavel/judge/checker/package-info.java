/** Decides whether an output is right, and says where it is not. */
@NullMarked
package gavel.judge.checker;

import org.jspecify.annotations.NullMarked;
