/** Points for style, by Checkstyle. Reads its configuration, and runs it in the sandbox. */
@NullMarked
package gavel.judge.kind.style;

import org.jspecify.annotations.NullMarked;
