/** Starts JVMs on the classes of {@code gavel.guest}, and talks to them. */
@NullMarked
package gavel.run.java.jvm;

import org.jspecify.annotations.NullMarked;
