/** Reads a Codeforces Polygon package, standard or full. */
@NullMarked
package gavel.problem.format.polygon;

import org.jspecify.annotations.NullMarked;
