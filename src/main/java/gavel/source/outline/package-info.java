/**
 * Finds what a source file offers to other files, and what it needs from them. It scans tokens and
 * does not parse, so that a file with errors has an outline too.
 */
@NullMarked
package gavel.source.outline;

import org.jspecify.annotations.NullMarked;
