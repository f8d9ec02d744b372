package gavel.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import gavel.base.store.Cache;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.judge.result.SubmissionResult;
import gavel.problem.Verdict;
import gavel.run.machine.Settings;
import gavel.source.handin.HandinStatus;
import gavel.testing.Bench;
import gavel.testing.Cli;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The Java API, as docs/java-api.md describes it. */
@Timeout(120)
class GraderTest {
  private static final String PROBLEM =
      """
      == problem.yaml
      name: Sum
      limits: {time: 40s, memory: 256MB}
      groups:
        - {name: open, points: 40, tests: [{input: 1 2, answer: 3}]}
        - {name: secret, points: 60, hidden: true, tests: [{input: 4711 1, answer: 4712}]}
      """;
  private static final String SUM = "print(sum(map(int, input().split())))";

  @TempDir Path root;
  private Grader grader;
  private PreparedProblem problem;

  @BeforeEach
  void open() throws IOException {
    Tools.require("python3");
    Bench.requireLandlock();
    Map<String, String> environment = new HashMap<>(Cli.defaultEnvironment());
    environment.put("GAVEL_CACHE", root.resolve("cache").toString());
    environment.put("GAVEL_CACHE_LIMIT", "200KB");
    environment.put("TMPDIR", Files.createDirectory(root.resolve("tmp")).toString());
    grader = Grader.open(Settings.defaults(environment).withJobs(1));
    problem = grader.prepare(Tree.write(root.resolve("sum"), PROBLEM).toString());
  }

  @AfterEach
  void close() {
    if (grader != null) {
      grader.close();
    }
  }

  private Job submit(String python) {
    return grader.submit(problem, Submission.of("main.py", python));
  }

  @Test
  void gradesFilesThatAreHeldInMemory() {
    Job job =
        grader.submit(
            problem,
            Submission.of(
                Map.of(
                    "src/main.py",
                        "import adder\nprint(adder.add(input().split()))".getBytes(UTF_8),
                    "src/adder.py",
                        "def add(words):\n  return min(9, sum(map(int, words)))".getBytes(UTF_8))));

    SubmissionResult result = job.join();

    assertThat(result.is(Verdict.WA)).isTrue();
    assertThat(result.points().orElseThrow()).isEqualByComparingTo("40");
    assertThat(result.json())
        .contains("\"verdict\":\"WA\"", "\"status\":\"graded\"")
        .doesNotContain("expected");
    assertThat(job.progress()).isEqualTo(new Job.Progress(2, 2));
  }

  @Test
  void aSubmissionWithNoProgramIsAResultAndNoException() {
    SubmissionResult result = grader.submit(problem, Submission.of("notes.txt", "later")).join();

    assertThat(result.status()).isEqualTo(HandinStatus.MISSING);
    assertThat(result.points()).contains(BigDecimal.ZERO);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "/a.py",
        "../a.py",
        "a/./b.py",
        "a//b.py",
        "a\\b.py",
        "C:a.py",
        "a\n.py",
        "a/"
      })
  void aPathThatCouldLeaveTheSubmissionIsRefused(String path) {
    assertThatThrownBy(() -> Submission.of(path, SUM))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("cannot name a file");
  }

  /** The one worker can take the next job only when the program has been ended. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "main.py | import time; time.sleep(80)",
        "Main.java | class Main { public static void main(String[] a) throws Exception { Thread.sleep(80000); } }"
      })
  @Timeout(40)
  void cancellingEndsTheProgramAndLeavesNoFile(String name, String sleeper) throws IOException {
    Job stuck = grader.submit(problem, Submission.of(name, sleeper));
    Job waiting = submit(SUM);
    Job last = submit(SUM);
    while (runFolders() == 0) {
      LockSupport.parkNanos(10_000_000);
    }

    waiting.cancel(true);
    stuck.cancel(true);

    assertThat(last.join().is(Verdict.AC)).isTrue();
    assertThatThrownBy(stuck::join).isInstanceOf(CancellationException.class);
    assertThat(waiting.progress().tests()).isZero();
    assertThat(runFolders()).isZero();
  }

  private long runFolders() throws IOException {
    try (Stream<Path> entries = Files.list(grader.machine().scratch().root())) {
      return entries.filter(entry -> entry.toString().endsWith("-run")).count();
    }
  }

  @Test
  void closingAProblemLetsItsJobsFinishAndClosingTheGraderDoesNot() {
    Job first = submit(SUM);
    Job stuck = submit("import time; time.sleep(80)");
    problem.close();

    assertThat(first.join().is(Verdict.AC)).isTrue();
    assertThatThrownBy(() -> submit(SUM)).hasMessage("sum is closed");
    grader.close();
    assertThat(stuck).isCancelled();
    assertThat(root.resolve("tmp")).isEmptyDirectory();
  }

  @Test
  void theCacheStaysWithinItsLimitWhileTheGraderIsOpen() {
    Cache cache = grader.machine().cache();

    for (int i = 0; i < 200; i++) {
      cache.write("answers", Key.of("entry " + i), Data.of("x".repeat(3000)));
      assertThat(cache.keeper().contents().size().bytes())
          .isBetween(1L, cache.keeper().limit().bytes());
    }
  }

  @Test
  void aFaultThatHasPassedIsForgotten() throws IOException {
    Path folder =
        Tree.write(
            root.resolve("checked"),
            """
        == problem.yaml
        name: Checked
        limits: {time: 5s, memory: 256MB}
        checker: {program: checker.py}
        tests: [{input: 1 2, answer: 3}]
        == checker.py
        exit(42)
        """);
    problem = grader.prepare(folder.toString());
    Files.move(folder.resolve("checker.py"), root.resolve("away"));
    assertThat(
            submit(SUM)
                .handle((result, failure) -> failure != null || result.points().isEmpty())
                .join())
        .isTrue();

    Files.move(root.resolve("away"), folder.resolve("checker.py"));

    assertThat(
            Stream.generate(
                    () ->
                        submit(SUM)
                            .handle((result, failure) -> failure == null && result.is(Verdict.AC))
                            .join())
                .limit(300)
                .anyMatch(passed -> passed))
        .isTrue();
  }

  @Test
  @Timeout(30)
  void aCallbackMayWaitForAnotherJob() throws Exception {
    assertThat(submit(SUM).thenApply(first -> submit(SUM).join()).get().is(Verdict.AC)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "reference: own.py\ntests: [{input: 1}]",
        "checker: {program: own.py}\ntests: [{input: 1, answer: 1}]"
      })
  void aProblemsProgramThatDoesNotCompileIsNotQuoted(String keys) {
    problem =
        grader.prepare(
            Tree.write(
                    root.resolve("broken"),
                    "== problem.yaml\nname: B\nlimits: {time: 5s, memory: 256MB}\n"
                        + keys
                        + "\n== own.py\nCANARY = (\n")
                .toString());

    assertThat(submit(SUM).join().json())
        .contains("own.py does not compile")
        .doesNotContain("CANARY");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{input: 1}", "{unittest: test_own.py}"})
  void aReferenceThatFailsAVisibleTestIsNotQuoted(String test) {
    problem =
        grader.prepare(
            Tree.write(
                    root.resolve("throws"),
                    """
                    == problem.yaml
                    name: Throws
                    limits: {time: 5s, memory: 256MB}
                    reference: own.py
                    tests: [%s]
                    == own.py
                    def answer(): raise ValueError("CANARY")
                    if __name__ == "__main__": answer()
                    == test_own.py
                    import unittest, own
                    class T(unittest.TestCase):
                        def test_it(self): own.answer()
                    """
                        .formatted(test))
                .toString());

    assertThat(grader.submit(problem, Submission.of("own.py", "def answer(): pass")).join().json())
        .contains("the reference own.py fail")
        .doesNotContain("CANARY");
  }

  @Test
  void aFaultOfTheReferenceNamesNoFileOfAHiddenTest() {
    problem =
        grader.prepare(
            Tree.write(
                    root.resolve("lazy"),
                    """
    == problem.yaml
    name: Lazy
    limits: {time: 5s, memory: 256MB}
    reference: r.py
    groups: [{name: hidden, points: 100, tests: [{input: 1, creates: [CANARY.txt]}]}]
    == r.py
    print(1)
    """)
                .toString());

    assertThat(submit(SUM).join().json()).contains("r.py failed").doesNotContain("CANARY");
  }
}
