package gavel.run.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.Cancellation;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.store.Spool;
import gavel.run.Build;
import gavel.run.Ending;
import gavel.run.JvmStack;
import gavel.run.LiveRun;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.run.RunnerKind;
import gavel.run.sandbox.Usage;
import gavel.source.BuildInput;
import gavel.testing.Bench;
import gavel.testing.ProblemFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A machine that outlives many grades keeps neither their files nor their bad luck. */
class LongLivedMachineTest extends ProblemFixture {
  private List<Path> scratchFiles() throws IOException {
    try (Stream<Path> files = Files.walk(machine.scratch().root())) {
      return files.sorted().toList();
    }
  }

  @Tag("slow")
  @Test
  void aCompilerThatDiedWhileIdleIsReplaced() {
    Bench.requireLandlock();
    Bench.buildTool(
            machine,
            Bench.source(machine, "A.java", "class A { public static void main(String[] a) {} }"))
        .close();
    String ownFolder = machine.scratch().root().toString();
    List<ProcessHandle> compilers =
        ProcessHandle.current()
            .children()
            .filter(child -> child.info().commandLine().orElse("").contains(ownFolder))
            .toList();
    assertThat(compilers).hasSize(1);
    compilers.get(0).destroyForcibly();

    assertThat(
            Bench.build(
                machine,
                Bench.source(
                    machine, "B.java", "class B { public static void main(String[] a) {} }")))
        .isInstanceOf(Build.Built.class);
  }

  @Test
  void aFileThatCannotBeWrittenWholeIsRemoved() throws IOException {
    List<Path> before = scratchFiles();

    assertThatThrownBy(() -> machine.scratch().newFile("input", Data.of(root.resolve("absent"))))
        .isInstanceOf(JudgeException.class);

    assertThat(scratchFiles()).isEqualTo(before);
  }

  @Test
  void cancellingTheLastAttemptAtADeepRecursionDiscardsTheEarlierOutput() throws IOException {
    List<Path> before = scratchFiles();
    Spool output = new Spool(machine.scratch());
    output.write(new byte[1 << 20]);
    Usage slow = new Usage(Optional.empty(), Duration.ofDays(1), Optional.empty());
    Ending undecided = Ending.Crashed.of("undecided", "has to be run again");
    Function<JvmStack, Run> attempt =
        stack ->
            switch (stack) {
              case TRIAL ->
                  new Run(
                      undecided,
                      slow,
                      new Spool(machine.scratch()),
                      "",
                      RunnerKind.FRESH,
                      Map.of());
              case CAUTIOUS ->
                  new Run(new Ending.Exited(0), slow, output, "", RunnerKind.FRESH, Map.of());
              case PLAIN, SPECULATIVE -> throw new CancellationException();
            };

    assertThatThrownBy(() -> JvmStack.decide(attempt, run -> run, Limits.TOOL))
        .isInstanceOf(CancellationException.class);

    assertThat(scratchFiles()).isEqualTo(before);
  }

  @Tag("slow")
  @Test
  void aCancelledDialogueEndsAsCancelledAndLeavesNoFile() throws IOException {
    Cancellation job = new Cancellation();
    Build build = machine.toolchains().build(BuildInput.alone(python("input()")), job);
    try (Program program = ((Build.Built) build).program();
        Runner runner = program.open(Limits.TOOL)) {
      List<Path> before = scratchFiles();

      assertThatThrownBy(
              () -> {
                try (LiveRun run = runner.start(Request.of(Data.EMPTY))) {
                  job.cancel();
                  run.await();
                }
              })
          .isInstanceOf(CancellationException.class);

      assertThat(scratchFiles()).isEqualTo(before);
    }
  }
}
