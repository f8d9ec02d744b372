/** Values and failures that every package shares. Writes no files and starts no processes. */
@NullMarked
package gavel.base;

import org.jspecify.annotations.NullMarked;
