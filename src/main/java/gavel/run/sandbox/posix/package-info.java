/**
 * Starts and measures a process by what macOS and every Linux have. Its system calls serve the
 * other launchers too.
 */
@NullMarked
package gavel.run.sandbox.posix;

import org.jspecify.annotations.NullMarked;
