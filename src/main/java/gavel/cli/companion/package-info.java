/** Takes problems from the Competitive Companion browser extension. */
@NullMarked
package gavel.cli.companion;

import org.jspecify.annotations.NullMarked;
