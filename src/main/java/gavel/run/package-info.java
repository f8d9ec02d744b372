/**
 * Builders, built programs, runners and runs, in any language. Submissions, references, generators,
 * validators and checkers are all built and run through these types.
 */
@NullMarked
package gavel.run;

import org.jspecify.annotations.NullMarked;
