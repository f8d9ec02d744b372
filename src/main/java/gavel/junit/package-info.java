/** The public entry point for a course's own JUnit 5 tests. */
@NullMarked
package gavel.junit;

import org.jspecify.annotations.NullMarked;
