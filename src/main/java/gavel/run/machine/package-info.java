/**
 * Picks the sandbox and the builders that suit this machine, and cleans up after them. The only
 * package that knows which kinds there are.
 */
@NullMarked
package gavel.run.machine;

import org.jspecify.annotations.NullMarked;
