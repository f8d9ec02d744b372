/**
 * What runs inside a sandbox, beside untrusted code. It becomes a small jar of its own, so it uses
 * the JDK alone and holds no answers.
 */
@NullMarked
package gavel.guest;

import org.jspecify.annotations.NullMarked;
