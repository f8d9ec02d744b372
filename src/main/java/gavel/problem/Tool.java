package gavel.problem;

import gavel.base.Limits;
import java.nio.file.Path;
import java.util.List;

/** A checker, validator or interactor, and how to call it. Its path is a file or a folder. */
public record Tool(Path path, Convention convention, List<String> arguments, Limits limits) {
  /** What its arguments and exit codes mean. */
  public enum Convention {
    ICPC(42),
    TESTLIB(0);

    private final int success;

    Convention(int success) {
      this.success = success;
    }

    public int successCode() {
      return success;
    }
  }

  public Tool {
    arguments = List.copyOf(arguments);
  }

  public String name() {
    return String.valueOf(path.getFileName());
  }
}
