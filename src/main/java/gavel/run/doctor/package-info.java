/**
 * The checks of {@code gavel doctor}: it tries each toolchain, and each protection of the sandbox.
 */
@NullMarked
package gavel.run.doctor;

import org.jspecify.annotations.NullMarked;
