/** Reads gavel's own problem.yaml. */
@NullMarked
package gavel.format.descriptor;

import org.jspecify.annotations.NullMarked;
