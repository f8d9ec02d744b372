/**
 * Finds where a wrong program's mistake is, by changing it until every test passes. {@link
 * gavel.author.explain.Explainer} is the way in. Runs programs, and writes no files.
 */
@NullMarked
package gavel.author.explain;

import org.jspecify.annotations.NullMarked;
