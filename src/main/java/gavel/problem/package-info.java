/**
 * The immutable model of a problem, and the readers that load it with located diagnostics. Runs
 * nothing.
 */
@NullMarked
package gavel.problem;

import org.jspecify.annotations.NullMarked;
