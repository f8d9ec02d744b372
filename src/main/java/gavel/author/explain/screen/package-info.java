/**
 * Tries thousands of changes on a few small tests, in one sandboxed program that can switch each
 * change on. This only picks what is worth a real grade: no result of it is ever shown. It runs
 * programs, and writes no files.
 */
@NullMarked
package gavel.author.explain.screen;

import org.jspecify.annotations.NullMarked;
