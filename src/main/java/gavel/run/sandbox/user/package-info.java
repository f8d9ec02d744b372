/** Contains a process by running it as a user of its own, where gavel is root. */
@NullMarked
package gavel.run.sandbox.user;

import org.jspecify.annotations.NullMarked;
