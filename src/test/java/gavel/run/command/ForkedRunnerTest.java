package gavel.run.command;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.run.Ending;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.run.RunnerKind;
import gavel.run.machine.Machine;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.testing.Bench;
import gavel.testing.Tools;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What one run of a served program can do to the next. */
class ForkedRunnerTest {
  /** More than it takes for a server to be worth starting. */
  private static final int RUNS = 10;

  private static final String HEADERS =
      "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n";
  private static final String GAVEL = Long.toString(ProcessHandle.current().pid());

  private static Machine machine;

  @BeforeAll
  static void open() {
    machine = Bench.open("auto", false);
  }

  @AfterAll
  static void close() {
    machine.close();
  }

  @BeforeEach
  void requireLandlock() {
    Tools.require(machine.sandbox().name().equals("landlock"), "this machine offers no Landlock");
  }

  private record Seen(String output, Ending ending, RunnerKind kind, Duration time) {}

  private static List<Seen> runs(Source source) {
    List<Seen> seen = new ArrayList<>();
    try (Program program = Bench.buildTool(machine, source);
        Runner runner = program.open(Limits.TOOL)) {
      for (int left = RUNS; left > 0; left--) {
        try (Run run =
            runner.run(
                Request.of(Data.of("x".repeat(left)))
                    .withArguments(List.of("a b", "", "é" + left)))) {
          seen.add(new Seen(run.output().text(), run.ending(), run.runner(), run.usage().time()));
        }
      }
    }
    return seen;
  }

  private static List<Seen> runsOfC(String body) {
    return runs(
        Bench.source(machine, "a.c", HEADERS + "int main(int n, char **words) {" + body + "}"));
  }

  private static List<Seen> runsOfPython(String text) {
    return runs(Bench.source(machine, "a.py", text));
  }

  private static List<String> echoes() {
    return IntStream.iterate(RUNS, left -> left > 0, left -> left - 1)
        .mapToObj(left -> "x".repeat(left) + "|a b||é" + left)
        .toList();
  }

  @Test
  void aCompiledProgramIsServedOnceItHasRunAFewTimes() {
    List<Seen> runs = runsOfC("printf(\"%d\", getppid());");

    assertThat(runs.get(0).output()).isEqualTo(GAVEL);
    assertThat(runs.get(RUNS - 1).output())
        .isNotEqualTo(GAVEL)
        .isEqualTo(runs.get(RUNS - 2).output());
  }

  @Test
  void eachRunGetsItsOwnInputAndArguments() {
    assertThat(
            runsOfC(
                "for (int c; (c = getchar()) >= 0;) putchar(c); while (*++words) printf(\"|%s\", *words);"))
        .extracting(Seen::output)
        .isEqualTo(echoes());
    List<Seen> python =
        runsOfPython("import sys; print(sys.stdin.read(), *sys.argv[1:], sep='|', end='')");
    assertThat(python).extracting(Seen::output).isEqualTo(echoes());
    assertThat(python).extracting(Seen::kind).containsOnly(RunnerKind.FORKED);
  }

  @Test
  void aRunIsChargedItsOwnTimeAlone() {
    List<Seen> runs = runsOfPython("if len(input()) == " + RUNS + ": sum(range(3_000_000))");

    assertThat(runs).extracting(Seen::kind).containsOnly(RunnerKind.FORKED);
    assertThat(runs.get(1).time()).isPositive().isLessThan(runs.get(0).time());
  }

  @Test
  void aFileThatIsLeftIsNotThereForTheNextRun() {
    assertThat(runsOfC("printf(\"%d\", access(\"left\", F_OK)); fopen(\"left\", \"w\");"))
        .extracting(Seen::output)
        .containsOnly("-1");
  }

  @Test
  void aProcessThatIsLeftDoesNotLiveIntoTheNextRun() {
    List<Seen> runs =
        runsOfC(
            "int child = fork(); if (!child) { close(1); close(2); sleep(5); } else printf(\"%d %d\", getppid(), child);");

    for (Seen run : runs) {
      assertThat(run.output()).startsWith(GAVEL + " ");
      assertThat(ProcessHandle.of(Long.parseLong(run.output().substring(GAVEL.length() + 1))))
          .isEmpty();
    }
  }

  @Test
  void aProgramThatEndsItsServerIsRunAfresh() {
    assertThat(
            runsOfC(
                "if (getppid() != " + GAVEL + ") kill(getppid(), SIGKILL); else puts(\"fresh\");"))
        .extracting(Seen::output)
        .containsOnly("fresh\n");
  }

  @Test
  void outputThatLooksLikeTheServersReplyStaysOutput() {
    List<Seen> runs =
        runsOfPython(
            "import os\nfor fd in range(1, 12):\n  try: os.write(fd, bytes(40))\n  except OSError: pass\nos._exit(3)");

    assertThat(runs).extracting(Seen::output).containsOnly("\0".repeat(40));
    assertThat(runs).extracting(Seen::ending).containsOnly(new Ending.Exited(3));
  }

  @Test
  void chanceIsDrawnAnewForEachRun() {
    assertThat(runsOfPython("import random\nprint(random.random())"))
        .extracting(Seen::output)
        .doesNotHaveDuplicates();
  }

  @Test
  void theProgramsOwnModuleWinsOverOneThatTheServerWouldLoad() {
    Source main = Bench.source(machine, "main.py", "import heapq\nprint(heapq.__doc__, end='')");
    SourceFile own = new SourceFile("heapq.py", Data.of("'mine'"));

    assertThat(runs(Source.of("work", main.language(), List.of(main.files().get(0), own))))
        .extracting(Seen::output)
        .containsOnly("mine");
  }

  /** Only served runs crash here, so a second try in a new process would always pass. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.py | import os; exit(getattr(os, 'getp' + 'pid')() != GAVEL and os.urandom(1)[0] % 2) | true",
        "a.py | import os; exit(getattr(os, 'getp' + 'pid')() != GAVEL) | false",
        "a.c | int main() { char coin; getentropy(&coin, 1); if (getppid() != GAVEL && coin % 2) abort(); } | true"
      })
  void aCrashByChanceStandsAndOneThatTheServerCausesDoesNot(
      String name, String text, boolean stands) {
    Source source =
        Bench.source(
            machine, name, (name.endsWith(".c") ? HEADERS : "") + text.replace("GAVEL", GAVEL));

    assertThat(
            Stream.generate(() -> runs(source))
                .limit(stands ? 8 : 1)
                .flatMap(List::stream)
                .anyMatch(run -> run.ending() instanceof Ending.Crashed))
        .isEqualTo(stands);
  }
}
