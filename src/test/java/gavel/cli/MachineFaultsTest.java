package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Parallel;
import gavel.base.store.AtomicFiles;
import gavel.testing.Bench;
import gavel.testing.Cli;
import gavel.testing.Tools;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The machine's fault is a judge error, and once it is mended the same command gives the right
 * score.
 */
@Tag("slow")
class MachineFaultsTest {
  private static final String TWICE_IN_C =
      "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }\n";

  private Classroom room;

  @BeforeEach
  void openClassroom(@TempDir Path temp) throws IOException {
    Bench.requireLandlock();
    room = new Classroom(temp);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "kim.py | import time; time.sleep(60) | kim.py",
        "kim.java | class A { public static void main(String[] a) throws Exception { Thread.sleep(60_000); } } | FreshMain"
      })
  void aProgramThatIsTerminatedFromOutsideHasNoScore(String file, String source, String commandLine)
      throws IOException {
    room.handIn(file, source);

    whileTerminating(
        "(?s)(?!.*compile\\().*" + commandLine + ".*", () -> room.batch("--time-limit=1min"));

    assertThat(room.gradebook("score", "verdict", "note"))
        .singleElement()
        .asString()
        .startsWith("|JE|")
        .contains("SIGTERM");
  }

  @Test
  void aCompilerWhoseProcessIsKilledGivesNoCompileError() throws IOException {
    Tools.require("g++");
    room.handIn("kim.cpp", "#include <bits/stdc++.h>\nint main() {}\n");

    whileTerminating(".*cc1plus.*kim.cpp.*", room::batch);

    assertThat(room.gradebook("score", "note"))
        .singleElement()
        .asString()
        .startsWith("|the machine killed the compiler");
  }

  @Test
  void aCompilerThatBreaksAfterTheCacheIsWarmGivesNoCompileError() throws IOException {
    Path working = Files.createFile(wrap("gcc").resolveSibling("working"));
    room.handIn("kim.c", "oops").batch();
    Files.delete(working);

    room.handIn("lee.c", TWICE_IN_C).batch();
    assertThat(room.gradebook("verdict")).containsExactly("CE", "JE");

    Files.createFile(working);
    room.batch();
    assertThat(room.gradebook("verdict")).containsExactly("CE", "AC");
  }

  @Test
  void anInterpreterThatBreaksAfterTheBuildGivesNoRuntimeError() throws IOException {
    Path working = Files.createFile(wrap("sh").resolveSibling("working"));
    room.cli.with(
        "GAVEL_LANGUAGES",
        room.file(
            "more.yaml",
            "shell: {extensions: [sh], tool: [sh], run: ['{tool}', '{main}'], hello: echo ok}"));
    room.handIn("kim.sh", "exit 1").batch();
    assertThat(room.gradebook("verdict")).containsExactly("RE");
    Files.delete(working);

    room.handIn("kim.sh", "read n; echo $((2 * n))").batch();

    assertThat(room.gradebook("verdict")).containsExactly("JE");
  }

  @Test
  void aCompileErrorGoesOnceTheHeaderIsInstalled() throws IOException {
    Files.createFile(wrap("gcc").resolveSibling("working"));
    Path header = room.root.resolve("tools/bin/course.h");
    room.handIn("kim.c", "#include \"" + header + "\"\n" + TWICE_IN_C).batch();
    assertThat(room.gradebook("verdict")).containsExactly("CE");

    Files.createFile(header);
    room.batch();

    assertThat(room.gradebook("verdict")).containsExactly("AC");
  }

  /**
   * Puts a script on the PATH that runs the tool for as long as a file named "working" lies beside
   * it.
   */
  private Path wrap(String tool) throws IOException {
    Path script = room.root.resolve("tools/bin/" + tool);
    AtomicFiles.write(
        script,
        "#!/bin/sh\n[ -e "
            + script.resolveSibling("working")
            + " ] && exec "
            + Tools.require(tool)
            + " \"$@\"\necho broken >&2; exit 1\n");
    script.toFile().setExecutable(true);
    room.cli.with("PATH", script.getParent() + File.pathSeparator + System.getenv("PATH"));
    return script;
  }

  /**
   * Sends SIGTERM to each of this JVM's own descendants whose command line fits, once it has run a
   * while.
   */
  private static void whileTerminating(String commandLine, Supplier<Cli.Result> work) {
    CompletableFuture<Cli.Result> running = Parallel.start(work);
    while (!running.isDone()) {
      List<ProcessHandle> found =
          ProcessHandle.current()
              .descendants()
              .filter(
                  process ->
                      !process.info().command().orElse("sh").endsWith("sh")
                          && process.info().commandLine().orElse("").matches(commandLine))
              .toList();
      LockSupport.parkNanos(Duration.ofMillis(found.isEmpty() ? 5 : 150).toNanos());
      found.forEach(ProcessHandle::destroy);
    }
    assertThat(running.join().exitCode()).as(running.join().toString()).isEqualTo(3);
  }
}
