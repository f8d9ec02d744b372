/**
 * The syntax of Gradle's files: scripts in Groovy or Kotlin, and version catalogs. It turns their
 * text into settings with values, and touches no file.
 */
@NullMarked
package gavel.problem.format.project.gradle;

import org.jspecify.annotations.NullMarked;
