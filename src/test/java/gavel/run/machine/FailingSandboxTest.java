package gavel.run.machine;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.JudgeException;
import gavel.base.Parallel;
import gavel.judge.GradeOptions;
import gavel.judge.Graders;
import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.run.sandbox.Capacity;
import gavel.run.sandbox.Child;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Sandbox;
import gavel.source.SourceReader;
import gavel.testing.Bench;
import gavel.testing.Cli;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Whichever of a grade's processes fails to start, or is killed from outside, no wrong score comes
 * of it, then or later.
 */
@Tag("slow")
class FailingSandboxTest {
  private static final String PROBLEM =
      """
      == problem.yaml
      name: Twice
      limits: {time: 10s, memory: 256MB}
      reference: twice.c
      generator: generator.py
      validator: validator.py
      checker: {program: checker.py}
      tests: [{count: 1, seed: 1}, {input: 2, answer: 5}]
      == twice.c
      #include <stdio.h>
      int main(void) { int n; scanf("%d", &n); printf("%d", 2 * n); }
      == generator.py
      print(7)
      == validator.py
      int(input())
      == checker.py
      import sys
      sys.exit(42 if input() == open(sys.argv[2]).read().strip() else 43)
      == Main.java
      class Main { public static void main(String[] a) { System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }
      == main.py
      print(2 * int(input()))
      == main.cpp
      #include <cstdio>
      int main() { int n; std::scanf("%d", &n); std::printf("%d", 2 * n); }
      """;

  enum Fault {
    CANNOT_START,
    KILLED
  }

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "Main.java, CANNOT_START",
    "Main.java, KILLED",
    "main.py, CANNOT_START",
    "main.cpp, KILLED"
  })
  void aFaultAtAnyStepGivesTheRightScoreOrNone(String file, Fault fault) {
    Bench.requireLandlock();
    Tools.require("g++");
    Tools.require("python3");
    Tree.write(folder, PROBLEM);
    int judgeErrors = 0;
    for (int step = 0; ; step++) {
      AtomicInteger stepsLeft = new AtomicInteger(step);
      Path cache = folder.resolve("cache-" + step);
      GradeResult faulty = grade(file, cache, real -> new Failing(real, stepsLeft, fault));
      if (stepsLeft.get() >= 0) {
        break;
      }
      judgeErrors += faulty.score().isEmpty() ? 1 : 0;

      assertThat(faulty.verdict() + " " + faulty.score())
          .as("step %d: %s", step, faulty)
          .isIn("JE Optional.empty", "WA Optional[50]");
      assertThat(grade(file, cache, real -> real).score())
          .as("after step %d", step)
          .contains(BigDecimal.valueOf(50));
    }
    assertThat(judgeErrors).isGreaterThan(8);
  }

  private GradeResult grade(String file, Path cache, UnaryOperator<Sandbox> wrapper) {
    Map<String, String> environment = new HashMap<>(Cli.defaultEnvironment());
    environment.put("GAVEL_CACHE", cache.toString());
    try (Machine machine =
            new Machine(
                new Settings(environment, "auto", OptionalInt.of(1), false, Optional.empty()),
                wrapper);
        PreparedProblem problem =
            Graders.prepare(
                Bench.catalog(folder, machine).find("problem.yaml"), machine, notice -> {})) {
      return Bench.grade(
          problem,
          SourceReader.readFile(folder.resolve(file), machine.toolchains().languages()),
          GradeOptions.DEFAULT);
    }
  }

  private record Failing(Sandbox real, AtomicInteger stepsLeft, Fault fault) implements Sandbox {
    private Command broken(Command command) {
      if (stepsLeft.getAndDecrement() != 0) {
        return command;
      }
      if (fault == Fault.CANNOT_START) {
        throw new JudgeException("cannot run it: too many open files");
      }
      String mark = "100." + System.nanoTime();
      Parallel.daemon(() -> terminate(mark)).start();
      return new Command(
          List.of("/bin/sleep", mark),
          Map.of(),
          command.folder(),
          List.of(),
          command.quota(),
          command.role());
    }

    /** The stand-in for the process, which is this JVM's child. */
    private static void terminate(String mark) {
      while (ProcessHandle.current()
          .children()
          .filter(child -> child.info().commandLine().orElse("").matches("\\S*sleep " + mark))
          .noneMatch(ProcessHandle::destroy)) {
        LockSupport.parkNanos(5_000_000);
      }
    }

    @Override
    public Child start(Command command, Path input, OutputStream output) {
      return real.start(broken(command), input, output);
    }

    @Override
    public Child start(Command command) {
      return real.start(broken(command));
    }

    @Override
    public String name() {
      return real.name();
    }

    @Override
    public Capacity capacity() {
      return real.capacity();
    }

    @Override
    public void hide(Path secret) {
      real.hide(secret);
    }

    @Override
    public void close() {
      real.close();
    }
  }
}
