/** Starts, limits and measures a process on Windows, in a Job Object. */
@NullMarked
package gavel.run.sandbox.windows;

import org.jspecify.annotations.NullMarked;
