/** Runs JUnit tests in sandboxed JVMs, and keeps their results outside those JVMs. */
@NullMarked
package gavel.run.java.junit;

import org.jspecify.annotations.NullMarked;
