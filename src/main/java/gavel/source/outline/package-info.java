/**
 * Reads from a source file what it offers and what it needs. It goes by words alone, so that a file
 * with errors has an outline too; the compiler has the last word.
 */
@NullMarked
package gavel.source.outline;

import org.jspecify.annotations.NullMarked;
