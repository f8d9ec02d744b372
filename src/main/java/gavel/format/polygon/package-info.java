/** Reads a Codeforces Polygon package, standard or full. */
@NullMarked
package gavel.format.polygon;

import org.jspecify.annotations.NullMarked;
