/**
 * Code that runs inside a sandbox, beside untrusted code. It is packed as a small jar of its own,
 * uses only the JDK, and holds no answers.
 */
@NullMarked
package gavel.guest;

import org.jspecify.annotations.NullMarked;
