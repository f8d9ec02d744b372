/** Decides which files make up a program, and where it starts. Reads files, and follows no link. */
@NullMarked
package gavel.source.handin;

import org.jspecify.annotations.NullMarked;
