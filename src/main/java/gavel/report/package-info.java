/**
 * Turns results into text, JUnit XML, Markdown, HTML and what Gradescope and GitHub read. Starts no
 * process, and grades nothing.
 */
@NullMarked
package gavel.report;

import org.jspecify.annotations.NullMarked;
