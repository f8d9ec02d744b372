/**
 * Runs JUnit tests inside a sandbox. It needs the JUnit Platform, which only that JVM has on its
 * class path.
 */
@NullMarked
package gavel.guest.junit;

import org.jspecify.annotations.NullMarked;
