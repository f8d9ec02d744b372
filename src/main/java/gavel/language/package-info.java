/** Languages as data, and sources. Reads files, and runs nothing. */
@NullMarked
package gavel.language;

import org.jspecify.annotations.NullMarked;
