package gavel.prepare;

import gavel.checker.Checker;
import gavel.checker.Interactor;

/** What a test asks of a program. */
public sealed interface TestKind {
  /** It reads the input, and prints an output that the checker compares with the answer. */
  record Streams(Checker checker) implements TestKind {}

  /** It talks with the interactor, which alone sees the input, and which decides. */
  record Dialogue(Interactor interactor) implements TestKind {}
}
