package gavel.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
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

  public static void require(boolean available, String otherwise) {
    if (Boolean.getBoolean("gavel.requireTools")) {
      assertThat(available).withFailMessage(otherwise).isTrue();
    }
    Assumptions.assumeTrue(available, otherwise);
  }
}
