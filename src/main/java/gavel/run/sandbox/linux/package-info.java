/** Starts, contains and measures a process on Linux. */
@NullMarked
package gavel.run.sandbox.linux;

import org.jspecify.annotations.NullMarked;
