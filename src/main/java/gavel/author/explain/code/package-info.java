/**
 * Reads Java, C, C++ and Python as statements and variables, which is as much as {@code explain}
 * needs to change a program. It works on tokens, and accepts any text. It runs nothing.
 */
@NullMarked
package gavel.author.explain.code;

import org.jspecify.annotations.NullMarked;
