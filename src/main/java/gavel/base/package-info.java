/** Units, errors and helpers that every package shares. Starts no process. */
@NullMarked
package gavel.base;

import org.jspecify.annotations.NullMarked;
