/**
 * The one rule for which files are a program, and where it starts. Reads files, and follows no
 * link.
 */
@NullMarked
package gavel.language.handin;

import org.jspecify.annotations.NullMarked;
