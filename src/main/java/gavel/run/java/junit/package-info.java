/** Runs JUnit tests in guest JVMs, and keeps the record of their results outside those. */
@NullMarked
package gavel.run.java.junit;

import org.jspecify.annotations.NullMarked;
