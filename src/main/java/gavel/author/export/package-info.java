/**
 * Writes a problem as an ICPC problem package. Runs its programs through the judge, and writes
 * files.
 */
@NullMarked
package gavel.author.export;

import org.jspecify.annotations.NullMarked;
