package gavel.testing;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.run.sandbox.portable.TrustedTool;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Skips a test whose tool is missing, except in CI, where that fails it. */
public final class Tools {
  private Tools() {}

  /** Returns the program's place on the PATH. */
  public static Path require(String program) {
    Optional<Path> found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> Path.of(folder, program))
            .filter(Files::isExecutable)
            .findFirst();
    require(found.isPresent(), program + " is not installed");
    return found.orElseThrow();
  }

  public static void requirePythonModule(String module) {
    Path python = require("python3");
    require(
        !TrustedTool.ask(python, List.of("-c", "import " + module + "; print(1)"), System.getenv())
            .isEmpty(),
        module + " is not installed for " + python);
  }

  public static void require(boolean available, String otherwise) {
    if (Boolean.getBoolean("gavel.requireTools")) {
      assertThat(available).withFailMessage(otherwise).isTrue();
    }
    Assumptions.assumeTrue(available, otherwise);
  }
}
