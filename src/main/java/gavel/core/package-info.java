/** Values and failures that every package shares. Touches no files and no processes. */
@NullMarked
package gavel.core;

import org.jspecify.annotations.NullMarked;
