package gavel.cases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.judge.result.GradeResult;
import gavel.run.Build;
import gavel.run.Ending;
import gavel.run.Program;
import gavel.run.Recipe;
import gavel.run.Run;
import gavel.run.machine.Machine;
import gavel.run.sandbox.Attempts;
import gavel.run.sandbox.Sandbox;
import gavel.testing.Bench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@link WithoutLandlockIT} runs as root, from a folder that is closed to other users. */
class WithoutLandlockSuite {
  static final boolean IS_GVISOR = Boolean.getBoolean("gvisor");
  private static final boolean IS_PLAIN = Boolean.getBoolean("plain");
  private static final String SANDBOX = System.getProperty("sandbox", "");

  private static Machine machine;

  private static Machine open(String sandbox) {
    return Bench.open(
        sandbox, false, "GAVEL_LANDLOCK_ABI", "0", "GAVEL_PLAIN_POSIX", IS_PLAIN ? "1" : "");
  }

  @BeforeAll
  static void open() {
    machine = open(SANDBOX.equals(Sandbox.USER) ? "auto" : SANDBOX);
  }

  @AfterAll
  static void close() {
    machine.close();
  }

  static Stream<Case> cases() {
    return Case.in("verdicts")
        .filter(example -> example.toString().matches(System.getProperty("cases", ".*")))
        .filter(example -> !IS_PLAIN || example.value("needs").isEmpty());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void getsItsVerdict(Case example, @TempDir Path folder) throws IOException {
    GradeResult result = example.grade(machine, folder);

    example.assertKeptBy(result);
    assertThat(result.sandbox()).isEqualTo(SANDBOX);
  }

  @ParameterizedTest
  @ValueSource(strings = {"java", "cpp", "python"})
  void everyAttemptFails(String id, @TempDir Path closed) throws IOException {
    Assumptions.assumeTrue(SANDBOX.equals(Sandbox.USER));
    try (Machine none = open(Sandbox.NONE);
        Attempts attempts = new Attempts(machine, id);
        Attempts open = new Attempts(none, id)) {
      attempts.assertContained(open, closed);
      // gVisor shows every process's environment to every user.
      if (!IS_GVISOR) {
        attempts.assertBlindToTheGrader(open);
      }
      Path others = machine.scratch().newFolder("another's build");
      assertThat(attempts.at("read", Files.writeString(others.resolve("a.py"), "3")))
          .isEqualTo("denied");
      assertThat(attempts.at("list", machine.scratch().root())).isEqualTo("denied");
      Path litter = Path.of("/tmp", "gavel-litter-" + UUID.randomUUID());
      assertThat(attempts.at("leave", litter)).isEqualTo("done");
      assertThat(litter).doesNotExist();
    }
  }

  @Test
  void processesAreCounted() {
    Assumptions.assumeFalse(
        IS_GVISOR, "it starts processes so slowly that the first may end before the last");
    try (Attempts attempts = new Attempts(machine, "python")) {
      attempts.assertStoppedForItsProcesses();
    }
  }

  @Test
  void aRecipeBuildsAndRunsThoughAnotherToolchainIsClosedToItsUser(@TempDir Path closed)
      throws IOException {
    Assumptions.assumeTrue(SANDBOX.equals(Sandbox.USER) && !IS_GVISOR);
    Path bin = Files.createDirectory(closed.resolve("bin"));
    Files.writeString(bin.resolve("kotlinc"), "#!/bin/sh\n").toFile().setExecutable(true, false);
    Recipe recipe =
        new Recipe(
            "script",
            Map.of("a.c", "int main() { return 7; }".getBytes(UTF_8)),
            new Recipe.Compiling("", false, false),
            new Recipe.Running(
                "sh -c 'gcc a.c && ./a.out'",
                Duration.ofMinutes(1),
                Limits.SCRATCH,
                new ByteSize(0),
                30));

    try (Machine own = Bench.open(Sandbox.USER, false, "PATH", bin + ":/usr/bin:/bin");
        Program program = ((Build.Built) own.toolchains().build(recipe, false)).program();
        Run run = program.runOnce(Limits.TOOL)) {
      assertThat(run.ending()).as(run.errors()).isEqualTo(new Ending.Exited(7));
    }
  }
}
