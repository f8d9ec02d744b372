package gavel.prepare;

import gavel.checker.Checker;
import gavel.checker.Interactor;
import gavel.language.SourceFile;
import gavel.problem.Invocation;
import gavel.problem.NamedFiles;
import gavel.program.ClassRequest;
import gavel.program.Program;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What a test asks of a program. */
public sealed interface TestKind {
  /**
   * It is started on the input, and the checker compares what it prints and creates with the
   * answers.
   */
  record Streams(Checker checker, Invocation invocation, NamedFiles io) implements TestKind {
    public Streams checkedBy(Checker other) {
      return new Streams(other, invocation, io);
    }
  }

  /** It talks with the interactor, which alone sees the input, and which decides. */
  record Dialogue(Interactor interactor) implements TestKind {}

  /** Nothing but that it compiles. */
  record Compiles() implements TestKind {}

  /**
   * It passes one of the tests that run {@code together}. The test's input is the method's source.
   */
  record Method(String key, ClassRequest together, SourceFile file, int firstLine)
      implements TestKind {}

  /**
   * Its author's own tests pass on the reference, and fail on the faulty version if there is one.
   */
  record OwnTests(
      Supplier<Program> reference, Optional<FaultyVersion> faulty, List<SourceFile> given)
      implements TestKind {}

  /** {@code description} may be shown to students. */
  record FaultyVersion(String description, Supplier<Program> program) {}
}
