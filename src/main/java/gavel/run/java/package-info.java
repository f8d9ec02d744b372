/** Builds Java with the JDK that runs gavel, and interprets how a JVM ended. */
@NullMarked
package gavel.run.java;

import org.jspecify.annotations.NullMarked;
