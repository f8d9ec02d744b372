/** The shortcut for Java: many runs of one program in one JVM. */
@NullMarked
package gavel.program.java.resident;

import org.jspecify.annotations.NullMarked;
