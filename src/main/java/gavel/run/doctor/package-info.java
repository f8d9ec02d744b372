/**
 * Finds out what works on this machine by trying it: each toolchain, and each protection against
 * canaries of its own.
 */
@NullMarked
package gavel.run.doctor;

import org.jspecify.annotations.NullMarked;
