/**
 * What the readers of all formats share: test files, examples, and the folder that they must stay
 * in.
 */
@NullMarked
package gavel.problem.format.files;

import org.jspecify.annotations.NullMarked;
