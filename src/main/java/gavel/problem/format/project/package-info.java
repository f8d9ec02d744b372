/**
 * Reads a course's Maven or Gradle build, and resolves its dependencies with Maven's own libraries.
 * It runs no plugin and no script. It may use the network, the user's Maven settings and local
 * repository, and the cache.
 */
@NullMarked
package gavel.problem.format.project;

import org.jspecify.annotations.NullMarked;
