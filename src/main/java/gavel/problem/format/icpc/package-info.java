/** Reads ICPC problem packages, as folders or zips. */
@NullMarked
package gavel.problem.format.icpc;

import org.jspecify.annotations.NullMarked;
