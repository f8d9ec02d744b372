/** Reads ICPC problem packages, as folders or zips. */
@NullMarked
package gavel.format.icpc;

import org.jspecify.annotations.NullMarked;
