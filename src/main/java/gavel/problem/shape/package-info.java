/**
 * A declared input shape, which validates, generates and shrinks inputs. Touches no files and no
 * processes.
 */
@NullMarked
package gavel.problem.shape;

import org.jspecify.annotations.NullMarked;
