/** Reads gavel's own problem.yaml. */
@NullMarked
package gavel.problem.format.descriptor;

import org.jspecify.annotations.NullMarked;
