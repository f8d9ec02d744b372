/** Reads a folder of inputs and answers that has no descriptor. */
@NullMarked
package gavel.problem.format.folder;

import org.jspecify.annotations.NullMarked;
