/** Takes problems from the Competitive Companion browser extension. */
@NullMarked
package gavel.companion;

import org.jspecify.annotations.NullMarked;
