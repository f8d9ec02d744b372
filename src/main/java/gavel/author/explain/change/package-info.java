/**
 * Proposes changes to a wrong program: mutations, beginners' usual slips, and parts of accepted
 * programs. It only makes texts, and runs nothing.
 */
@NullMarked
package gavel.author.explain.change;

import org.jspecify.annotations.NullMarked;
