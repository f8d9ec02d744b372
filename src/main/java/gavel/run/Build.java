package gavel.run;

import gavel.base.JudgeException;
import gavel.source.SourceLine;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The result of compiling a source. A fault of the machine is a {@link JudgeException} instead. */
public sealed interface Build {
  /** For a caller that will run the program: code with no main then counts as a failed build. */
  default Build asProgram() {
    if (this instanceof Built built && built.program().whyItCannotStart().isPresent()) {
      built.program().close();
      return built.program().whyItCannotStart().orElseThrow();
    }
    return this;
  }

  /** Whoever asked for the build closes the program. */
  record Built(Program program) implements Build {}

  /**
   * The source does not compile.
   *
   * @param messages the compiler's text, cut to a readable size
   * @param errors the errors that have a file and a line
   * @param hints what its author can do about them
   */
  record Failed(String messages, List<CompileError> errors, List<String> hints) implements Build {
    public Failed {
      errors = List.copyOf(errors);
      hints = List.copyOf(hints);
    }

    public static Failed of(String message) {
      return new Failed(message, List.of(), List.of());
    }

    /** The first error, on one line. */
    public String summary() {
      return errors.isEmpty()
          ? messages.lines().findFirst().orElse("")
          : StringUtils.normalizeSpace(errors.get(0).message().replace("\n", "; "));
    }
  }

  record CompileError(SourceLine line, String message) {}
}
