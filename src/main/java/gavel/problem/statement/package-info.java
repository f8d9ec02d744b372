/** A problem's statement, in Markdown or in LaTeX, as HTML and as LaTeX. */
@NullMarked
package gavel.problem.statement;

import org.jspecify.annotations.NullMarked;
