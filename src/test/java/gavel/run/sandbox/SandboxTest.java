package gavel.run.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.Parallel;
import gavel.base.store.Data;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.run.machine.Machine;
import gavel.run.sandbox.portable.PortableTree;
import gavel.testing.Bench;
import gavel.testing.Tools;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SandboxTest {
  private static final ByteSize ROOM = ByteSize.megabytes(64);

  @TempDir Path folder;
  private final Machine machine = Bench.open("auto", true);

  @AfterEach
  void close() {
    machine.close();
  }

  @ParameterizedTest
  @CsvSource({"0,0,10", "200,200,210"})
  void peakMemoryIsTheProgramsOwn(int megabytes, int least, int most) {
    Bench.requireLandlock();
    String text =
        "volatile char block[("
            + megabytes
            + " << 20) + 1];\nint main() { for (long i = 0; i < sizeof block; i += 4096) block[i] = 1; }";
    try (Program program = Bench.buildTool(machine, Bench.source(machine, "a.cpp", text));
        Runner runner = program.open(Limits.TOOL);
        Run run = runner.run(Request.of(Data.EMPTY))) {
      assertThat(run.usage().peakMemory().orElseThrow())
          .isBetween(ByteSize.megabytes(least), ByteSize.megabytes(most));
    }
  }

  @Test
  void waitingForACoreIsNotIdleness() {
    RunClock starved = new RunClock(Duration.ofSeconds(1), Duration.ofMillis(100), Duration.ZERO);
    RunClock asleep = new RunClock(Duration.ofSeconds(1), Duration.ofMillis(100), Duration.ZERO);
    while (asleep.elapsed().toMillis() <= 100) {
      LockSupport.parkNanos(10_000_000);
    }
    assertThat(starved.charge(Duration.ofMillis(10), () -> Activity.RUNNABLE)).isEmpty();
    assertThat(asleep.charge(Duration.ofMillis(10), () -> Activity.IDLE))
        .contains(LimitKind.WALL_TIME);
  }

  @Test
  @Tag("slow")
  void aProgramThatUsesHalfItsTimeSurvivesAnOverloadedMachine() {
    Bench.requireLandlock();
    Program program =
        Bench.buildTool(
            machine,
            Bench.source(
                machine,
                "a.c",
                "#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 10) {} }"));
    Limits limits = Limits.TOOL.withTime(Duration.ofMillis(200));
    int copies = 20 * Math.min(8, Runtime.getRuntime().availableProcessors());
    List<Run> runs =
        Parallel.map(
            Collections.nCopies(copies, program.open(limits)),
            copies,
            runner -> runner.run(Request.of(Data.EMPTY)));
    assertThat(runs).allMatch(Run::succeeded);
  }

  @Test
  void aProgramThatTheMachineKillsIsAJudgeError() throws IOException {
    Bench.requireLandlock();
    try (Child child = machine.sandbox().start(shell("echo $$; exec sleep 20"))) {
      long pid =
          Long.parseLong(
              new BufferedReader(new InputStreamReader(child.output(), UTF_8)).readLine());
      ProcessHandle.of(pid).orElseThrow().destroyForcibly();
      assertThatThrownBy(child::await)
          .isInstanceOf(JudgeException.class)
          .hasMessageContaining("the machine killed");
    }
  }

  @Test
  void aFullDiskIsAJudgeError() throws IOException {
    Tools.require(Files.exists(Path.of("/dev/full")), "there is no /dev/full");
    try (OutputStream full = new FileOutputStream("/dev/full")) {
      assertThatThrownBy(() -> machine.sandbox().run(shell("echo 3"), noInput(), full))
          .isInstanceOf(JudgeException.class)
          .hasMessageContaining("No space left");
    }
  }

  @Test
  void aProgramThatCannotStartIsAJudgeErrorButItsExitCodeIsNot() throws IOException {
    Bench.requireLandlock();
    Command missing =
        new Command(
            List.of("/usr/bin/no-such-program"),
            Map.of(),
            folder,
            List.of(),
            shell("").quota(),
            Command.Role.RUN);
    assertThatThrownBy(() -> machine.sandbox().start(missing))
        .isInstanceOf(JudgeException.class)
        .hasMessageContaining("no-such-program");
    assertThat(
            machine
                .sandbox()
                .run(shell("exit 127"), noInput(), OutputStream.nullOutputStream())
                .exit())
        .isEqualTo(new Exit.Code(127));
  }

  @Test
  void closingTheSandboxGivesNoResult() {
    try (Child child = machine.sandbox().start(shell("exec sleep 20"))) {
      machine.sandbox().close();
      assertThatThrownBy(child::await).isInstanceOf(CancellationException.class);
    }
  }

  @Test
  void aNamedMechanismIsNeverReplaced() {
    try (Machine named = Bench.open("landlock", true, "GAVEL_LANDLOCK_ABI", "0");
        Machine auto = Bench.open("auto", true, "GAVEL_LANDLOCK_ABI", "0")) {
      assertThatThrownBy(named::sandbox)
          .isInstanceOf(JudgeException.class)
          .hasMessageContaining("unavailable");
      assertThat(auto.sandbox().name()).isIn("none", "user");
    }
  }

  @ParameterizedTest
  @CsvSource({"while :; do :; done,CPU_TIME", "sleep 20,WALL_TIME", "yes,OUTPUT"})
  void thePortableSandboxEnforcesLimitsAndGuessesNoFigure(String script, LimitKind limit)
      throws IOException {
    ProcessQuota quota =
        new ProcessQuota(
            Duration.ofMillis(300), Duration.ofMillis(500), ROOM, ByteSize.kilobytes(64), ROOM);
    try (Sandbox portable = PortableTree.sandbox()) {
      Command command =
          new Command(
              List.of("/bin/sh", "-c", script),
              Map.of(),
              folder,
              List.of(),
              quota,
              Command.Role.RUN);
      Execution execution = portable.run(command, noInput(), OutputStream.nullOutputStream());
      assertThat(execution.exit()).isEqualTo(new Exit.Stopped(limit));
      assertThat(execution.usage().peakMemory()).isEmpty();
    }
  }

  @Test
  void thePortableSandboxSetsTheStack() throws IOException {
    Duration time = Duration.ofSeconds(30);
    Command command =
        new Command(
            List.of("/bin/sh", "-c", "ulimit -s"),
            Map.of(),
            folder,
            List.of(),
            new ProcessQuota(
                time,
                time,
                ROOM,
                ROOM,
                ROOM,
                ByteSize.megabytes(2),
                new ByteSize(0),
                ProcessQuota.TASKS),
            Command.Role.RUN);
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    try (Sandbox portable = PortableTree.sandbox()) {
      portable.run(command, noInput(), output);
    }
    assertThat(output.toString(UTF_8)).isEqualTo("2048\n");
  }

  private Path noInput() throws IOException {
    return Files.createTempFile(folder, "input", null);
  }

  private Command shell(String script) {
    Duration time = Duration.ofSeconds(30);
    return new Command(
        List.of("/bin/sh", "-c", script),
        Map.of(),
        folder,
        List.of(),
        new ProcessQuota(time, time, ROOM, ROOM, ROOM),
        Command.Role.RUN);
  }

  @Test
  void timeInWhichTheMachineSuspendsAProgramIsNotIdleness() throws Exception {
    Bench.requireLandlock();
    ProcessQuota brief =
        new ProcessQuota(Duration.ofSeconds(30), Duration.ofSeconds(1), ROOM, ROOM, ROOM);
    Command reading =
        new Command(
            List.of("/bin/sh", "-c", "echo $$; read line"),
            Map.of(),
            folder,
            List.of(),
            brief,
            Command.Role.RUN);
    try (Child child = machine.sandbox().start(reading)) {
      String pid = new BufferedReader(new InputStreamReader(child.output(), UTF_8)).readLine();
      new ProcessBuilder("sh", "-c", "kill -STOP $0; sleep 1.5; kill -CONT $0", pid)
          .start()
          .waitFor();
      child.input().write('\n');

      assertThat(child.await().exit()).isEqualTo(new Exit.Code(0));
    }
  }
}
