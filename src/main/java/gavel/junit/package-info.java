/**
 * The public entry point for a course's own JUnit 5 tests. Everything in other packages may change.
 */
@NullMarked
package gavel.junit;

import org.jspecify.annotations.NullMarked;
