/**
 * Tests that start the program on an input: with a checker for its output, or with an interactor.
 * Every format of problem has these, so their entries are part of the model.
 */
@NullMarked
package gavel.judge.kind.io;

import org.jspecify.annotations.NullMarked;
