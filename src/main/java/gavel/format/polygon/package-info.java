/** Reads a Codeforces Polygon package, standard or full. */
package gavel.format.polygon;
