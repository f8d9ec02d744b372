/** Starts a process by the means that every system has. Contains nothing. */
@NullMarked
package gavel.run.sandbox.portable;

import org.jspecify.annotations.NullMarked;
