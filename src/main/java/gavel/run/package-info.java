/**
 * What a builder, a built program, a runner and a run are, in any language. Submissions,
 * references, generators, validators and checkers are all this one kind of thing.
 */
@NullMarked
package gavel.run;

import org.jspecify.annotations.NullMarked;
