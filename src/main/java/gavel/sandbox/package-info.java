/**
 * Runs a command under limits, contained where the machine allows, and says what happened. Knows no
 * verdicts. The only user of Commons Exec and of system calls.
 */
@NullMarked
package gavel.sandbox;

import org.jspecify.annotations.NullMarked;
