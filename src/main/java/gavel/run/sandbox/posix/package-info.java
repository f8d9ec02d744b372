/**
 * Starts and measures a process with the calls that macOS and every Linux have. The Linux launcher
 * uses these classes too.
 */
@NullMarked
package gavel.run.sandbox.posix;

import org.jspecify.annotations.NullMarked;
