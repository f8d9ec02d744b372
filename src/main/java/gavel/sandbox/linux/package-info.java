/** Starts, contains and measures a process on Linux. */
@NullMarked
package gavel.sandbox.linux;

import org.jspecify.annotations.NullMarked;
