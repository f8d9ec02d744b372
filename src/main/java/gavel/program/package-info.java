/**
 * Languages as data, and sources built into programs that run. Submissions, references, generators,
 * validators and checkers are all this one kind of thing.
 */
@NullMarked
package gavel.program;

import org.jspecify.annotations.NullMarked;
