/** Makes small changes to a source, such as people make by mistake. */
@NullMarked
package gavel.source.mutation;

import org.jspecify.annotations.NullMarked;
