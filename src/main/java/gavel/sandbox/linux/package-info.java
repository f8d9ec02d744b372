/** Starts, contains and measures a process on Linux. The only user of system calls. */
@NullMarked
package gavel.sandbox.linux;

import org.jspecify.annotations.NullMarked;
