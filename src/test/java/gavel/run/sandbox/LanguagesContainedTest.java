package gavel.run.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.run.Build;
import gavel.run.machine.Machine;
import gavel.testing.Bench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class LanguagesContainedTest {
  @TempDir Path folder;

  @BeforeEach
  void requireLandlock() {
    Bench.requireLandlock();
  }

  @ParameterizedTest
  @ValueSource(strings = {"pypy", "kotlin", "rust", "go", "javascript"})
  void everyAttemptFails(String id) throws IOException {
    try (Machine contained = Bench.open("landlock", true);
        Machine none = Bench.open("none", true);
        Attempts attempts = new Attempts(contained, id);
        Attempts open = new Attempts(none, id)) {
      attempts.assertContained(open, folder);
      attempts.assertBlindToTheGrader(open);
      attempts.assertStoppedForItsProcesses();
      attempts.assertStoppedForItsThreads();
    }
  }

  @Test
  void rustsCompilerCannotReadAnAnswer() throws IOException {
    String text =
        "fn main() { print!(\"{}\", include_str!(\""
            + Files.writeString(folder.resolve("1.ans"), "3")
            + "\")); }";
    try (Machine contained = Bench.open("landlock", true);
        Machine none = Bench.open("none", true)) {
      assertThat(Bench.build(none, Bench.source(none, "a.rs", text)))
          .isInstanceOf(Build.Built.class);
      assertThat(Bench.build(contained, Bench.source(none, "a.rs", text)))
          .isInstanceOf(Build.Failed.class);
    }
  }
}
