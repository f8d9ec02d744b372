/**
 * Follows a sandboxed process as it runs unit tests, in any framework, and keeps the clock and the
 * results outside it.
 */
@NullMarked
package gavel.run.unit;

import org.jspecify.annotations.NullMarked;
