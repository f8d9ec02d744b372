/** Languages as data, and sources. Reads files, and runs nothing. */
@NullMarked
package gavel.source;

import org.jspecify.annotations.NullMarked;
