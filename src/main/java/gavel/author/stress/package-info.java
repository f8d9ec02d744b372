/**
 * Searches for an input on which a program fails, and shrinks it. Runs programs, and writes no
 * files.
 */
@NullMarked
package gavel.author.stress;

import org.jspecify.annotations.NullMarked;
