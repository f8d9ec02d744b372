/** The shortcut for Java: many runs of one program in one JVM. */
@NullMarked
package gavel.run.java.resident;

import org.jspecify.annotations.NullMarked;
