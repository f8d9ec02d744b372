/**
 * Runs a command under limits and says what happened: the interface, and the supervision that every
 * system shares. Knows no verdicts.
 */
@NullMarked
package gavel.run.sandbox;

import org.jspecify.annotations.NullMarked;
