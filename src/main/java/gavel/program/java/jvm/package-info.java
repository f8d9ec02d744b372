/** Starts JVMs on the classes of {@code gavel.guest}, and talks to them. */
@NullMarked
package gavel.program.java.jvm;

import org.jspecify.annotations.NullMarked;
