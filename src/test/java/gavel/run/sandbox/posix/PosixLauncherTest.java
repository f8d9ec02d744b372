package gavel.run.sandbox.posix;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.ByteSize;
import gavel.base.store.Data;
import gavel.run.sandbox.Child;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.NotExecutableException;
import gavel.run.sandbox.ProcessQuota;
import gavel.run.sandbox.Sandbox;
import gavel.run.sandbox.SupervisedSandbox;
import gavel.run.sandbox.UnavailableException;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The plain launcher under each shell. -Dgavel.shell=PATH adds one, such as bash 3.2. */
class PosixLauncherTest extends ProblemFixture {
  private static final ByteSize ROOM = ByteSize.megabytes(64);
  private static final ByteSize SCRATCH = ByteSize.megabytes(1);

  static Stream<String> shells() {
    return Stream.concat(
        Stream.of("sh", "bash"), Stream.ofNullable(System.getProperty("gavel.shell")));
  }

  /** Under the name sh, bash keeps to POSIX, as it does on macOS. */
  private Sandbox under(String shell) throws IOException, UnavailableException {
    Path program = shell.startsWith("/") ? Path.of(shell) : Tools.require(shell);
    Path link = Files.createSymbolicLink(root.resolve("sh"), program);
    return new SupervisedSandbox(
        Sandbox.NONE, PosixLauncher.open(link.toString(), machine.scratch(), Optional.empty()));
  }

  private Command command(String... arguments) {
    Duration time = Duration.ofSeconds(20);
    return new Command(
        List.of(arguments),
        Map.of("PATH", "/usr/bin:/bin"),
        machine.scratch().newFolder("run"),
        List.of(),
        new ProcessQuota(
            time,
            time,
            ROOM,
            ROOM,
            SCRATCH,
            ByteSize.megabytes(2),
            new ByteSize(0),
            ProcessQuota.TASKS),
        Command.Role.RUN);
  }

  private Execution run(Sandbox sandbox, Command command) {
    return sandbox.run(
        command, machine.scratch().newFile("input", Data.EMPTY), OutputStream.nullOutputStream());
  }

  @ParameterizedTest
  @MethodSource("shells")
  void theLaunchReturnsWhileTheProgramRuns(String shell) throws Exception {
    // The program gives up by itself, so a gate that stays open fails this test and does not hang.
    Command echo = command(Tools.require("bash").toString(), "-c", "read -t 20 x; echo $x");
    try (Sandbox sandbox = under(shell);
        Child child = sandbox.start(echo)) {
      child.input().write("heard\n".getBytes(UTF_8));

      assertThat(child.output()).hasContent("heard");
    }
  }

  @ParameterizedTest
  @MethodSource("shells")
  void aFailedExecIsToldFromAProgramThatExitsAlike(String shell) throws Exception {
    Path text = Files.writeString(root.resolve("not-executable"), "x");
    try (Sandbox sandbox = under(shell)) {
      for (Path file : List.of(text, root.resolve("absent"))) {
        assertThatThrownBy(() -> run(sandbox, command(file.toString())))
            .hasCauseInstanceOf(NotExecutableException.class)
            .cause()
            .hasMessageContaining(file.toString());
      }
      assertThat(run(sandbox, command("/bin/sh", "-c", "exec /absent")).exit())
          .isInstanceOf(Exit.Code.class);
    }
  }

  @ParameterizedTest
  @MethodSource("shells")
  void aFileGrowsOnlyJustPastTheQuota(String shell) throws Exception {
    Command writing = command("/bin/sh", "-c", "exec dd if=/dev/zero of=big bs=4194304 count=1");
    try (Sandbox sandbox = under(shell)) {
      assertThat(run(sandbox, writing).exit()).isEqualTo(new Exit.Stopped(LimitKind.SCRATCH));
      assertThat(Files.size(writing.folder().resolve("big")))
          .isBetween(SCRATCH.bytes() + 1, SCRATCH.bytes() + 1024);
    }
  }
}
