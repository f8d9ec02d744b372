/**
 * A problem setter's tools: start, verify and mutate a problem, and add tests to it. Runs programs
 * and writes problem files.
 */
@NullMarked
package gavel.author;

import org.jspecify.annotations.NullMarked;
