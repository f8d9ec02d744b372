package gavel.report;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Feedback;
import gavel.course.assignment.Visibility;
import gavel.judge.result.Evidence;
import gavel.judge.result.Excerpt;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Margin;
import gavel.judge.result.Outcome;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.problem.Group;
import gavel.problem.Verdict;
import gavel.run.Build;
import gavel.run.Ending;
import gavel.run.RunnerKind;
import gavel.run.sandbox.Usage;
import gavel.source.Language;
import gavel.source.Languages;
import gavel.source.Source;
import gavel.source.SourceLine;
import gavel.source.handin.Handin;
import gavel.source.handin.HandinStatus;
import gavel.testing.Course;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Results built by hand, for what a real run is too slow or too tame to give. */
final class Results {
  /** Active in at least one of XML, HTML, Markdown, a terminal and a CI log. */
  static final String HOSTILE =
      "</pre><script>document.title='owned'</script><img src=x>]]>&amp;\"'\n::error::forged\n"
          + "```\n# heading\n[link](https://example.com) `a|b` ##[error]forged\r\033[31m\0\uFFFE\uD800%0A";

  static final Group OPEN = Group.declared("open", BigDecimal.valueOf(60), false, false, false);
  static final Group HIDDEN = Group.declared("secret", BigDecimal.valueOf(40), true, true, false);
  static final Group EXTRA = Group.declared("beyond", BigDecimal.ZERO, false, false, true);

  private static final Limits LIMITS =
      new Limits(Duration.ofSeconds(2), ByteSize.megabytes(256), Limits.DEFAULT_OUTPUT);
  private static final Usage USAGE =
      new Usage(
          Optional.of(Duration.ofMillis(500)),
          Duration.ofMillis(1234),
          Optional.of(ByteSize.megabytes(32)));
  private static final Language JAVA = Languages.bundled().byId("java").orElseThrow();

  private Results() {}

  static TestResult test(String name, Group group, Verdict verdict, Optional<Evidence> evidence) {
    return new TestResult(
        name,
        group,
        !group.extra(),
        new Outcome.Judged(
            verdict, USAGE, RunnerKind.FRESH, Margin.CLEAR, evidence, Optional.empty()),
        Optional.empty());
  }

  static TestResult passed(String name) {
    return test(name, OPEN, Verdict.AC, Optional.empty());
  }

  static TestResult wrong(String name, Group group, String text) {
    return test(name, group, Verdict.WA, Optional.of(evidence(text, Optional.empty())));
  }

  static TestResult crashed(String name, SourceLine line, String text) {
    Ending.Crashed crash =
        new Ending.Crashed(
            "Error", "threw " + text, "trace " + text, Optional.of(line), Optional.of(text));
    return test(name, OPEN, Verdict.RE, Optional.of(evidence(text, Optional.of(crash))));
  }

  static TestResult broken(String name, Group group, String reason) {
    return new TestResult(name, group, true, new Outcome.JudgeError(reason), Optional.empty());
  }

  private static Evidence evidence(String text, Optional<Ending.Crashed> crash) {
    return new Evidence(
        "got " + text,
        crash.flatMap(Ending.Crashed::hint).stream().toList(),
        Evidence.Titles.STREAMS,
        List.of(),
        Excerpt.head(Data.of(text)),
        Excerpt.around(Data.of("1 right " + text), 2),
        Excerpt.around(Data.of("1 wrong " + text), 2),
        text,
        crash,
        Optional.of(Key.of(text)),
        List.of(),
        Optional.empty());
  }

  /** Worth 50 points, so a score of 75 is 37.5 of them. */
  static SubmissionResult.Graded task(String problem, String file, List<TestResult> tests) {
    List<Verdict> failures =
        tests.stream()
            .filter(test -> test.counted() && test.outcome().failed())
            .map(TestResult::verdict)
            .toList();
    Verdict verdict =
        failures.isEmpty()
            ? Verdict.AC
            : failures.contains(Verdict.JE) ? Verdict.JE : failures.get(0);
    Optional<BigDecimal> score =
        verdict == Verdict.JE
            ? Optional.empty()
            : Optional.of(BigDecimal.valueOf(failures.isEmpty() ? 100 : 75));
    return graded(problem, file, verdict, score, Optional.empty(), tests);
  }

  static SubmissionResult.Graded uncompiled(
      String problem, String file, String message, int errors) {
    List<Build.CompileError> located =
        IntStream.rangeClosed(1, errors)
            .mapToObj(line -> new Build.CompileError(new SourceLine(file, line), message))
            .toList();
    return graded(
        problem,
        file,
        Verdict.CE,
        Optional.of(BigDecimal.ZERO),
        Optional.of(new Build.Failed(message, located, List.of())),
        List.of());
  }

  private static SubmissionResult.Graded graded(
      String problem,
      String file,
      Verdict verdict,
      Optional<BigDecimal> score,
      Optional<Build.Failed> failure,
      List<TestResult> tests) {
    Source source = Source.of(file, JAVA, "class Main {\n  // second line\n}\n" + HOSTILE);
    return new SubmissionResult.Graded(
        BigDecimal.valueOf(50),
        Optional.of(new Handin.Found("src/" + file, Path.of("/checkout/src"), source, List.of())),
        new GradeResult(
            problem,
            file,
            "java",
            LIMITS,
            "none",
            verdict,
            score,
            BigDecimal.valueOf(100),
            failure,
            Optional.empty(),
            tests,
            false,
            List.of(),
            0));
  }

  static SubmissionResult missing(String problem, String reason) {
    return new SubmissionResult.Ungraded(
        problem,
        BigDecimal.valueOf(100),
        BigDecimal.TEN,
        Handin.Unusable.of(HandinStatus.MISSING, reason));
  }

  static AssignmentResult assignment(SubmissionResult... tasks) {
    return new AssignmentResult("Homework", List.of(tasks), Visibility.VISIBLE);
  }

  /** 37.5 of 60 points. */
  static AssignmentResult mixed() {
    return assignment(
        task(
            "sum",
            "Main.java",
            List.of(
                passed("one"),
                wrong("two", OPEN, "7"),
                crashed("three", new SourceLine("Main.java", 2), "oops"),
                wrong("four", EXTRA, "8"))),
        missing("sort", "there is no source file"));
  }

  static AssignmentResult withJudgeError() {
    return assignment(
        task("sum", "Main.java", List.of(passed("one"), broken("two", OPEN, "the disk is full"))));
  }

  /** Hostile text in every place that a student can fill. */
  static AssignmentResult hostile() {
    String file = "::error::a,b`|<b>&##[x]%0A\n*.java";
    return assignment(
        task(
            "sum",
            file,
            List.of(
                crashed("one", new SourceLine(file, 1), HOSTILE),
                wrong("two", OPEN, HOSTILE),
                wrong("three", EXTRA, HOSTILE))),
        uncompiled("sort", file, HOSTILE, 1),
        task("max", file, List.of(broken("one", OPEN, HOSTILE))),
        missing("min", HOSTILE));
  }

  /** Every test fails, with the text that grows most when it is escaped. */
  static AssignmentResult enormous() {
    String noise = ("\u200b<".repeat(200) + "\n").repeat(30);
    TestResult failure = crashed("", new SourceLine("Main.java", 1), noise);
    List<TestResult> tests =
        IntStream.range(0, 100)
            .mapToObj(
                i -> new TestResult("test-" + i, OPEN, true, failure.outcome(), Optional.empty()))
            .toList();
    return new AssignmentResult(
        "Homework",
        IntStream.range(0, 20)
            .<SubmissionResult>mapToObj(i -> task("problem-" + i, "Main.java", tests))
            .toList(),
        Visibility.VISIBLE);
  }

  static String render(ReportKind kind, AssignmentResult result) {
    return kind.render(new Feedback(result), Course.CLASSROOM_50).orElse("");
  }
}
