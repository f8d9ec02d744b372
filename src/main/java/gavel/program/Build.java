package gavel.program;

import gavel.core.JudgeException;
import gavel.language.SourceLine;
import java.util.List;

/**
 * What came of compiling a source. A fault of the machine's is a {@link JudgeException} instead.
 */
public sealed interface Build {
  /** Whoever asked for the build closes the program. */
  record Built(Program program) implements Build {}

  /**
   * {@code messages} is the compiler's text, cut to a readable size; {@code errors} are its located
   * ones.
   */
  record Failed(String messages, List<CompileError> errors) implements Build {
    public Failed {
      errors = List.copyOf(errors);
    }
  }

  record CompileError(SourceLine line, String message) {}
}
