/** Builds Java with the JDK that runs gavel, and reads how a JVM ended. */
@NullMarked
package gavel.program.java;

import org.jspecify.annotations.NullMarked;
