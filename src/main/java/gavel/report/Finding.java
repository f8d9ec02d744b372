package gavel.report;

import gavel.author.Check;
import gavel.base.Decimals;
import gavel.base.JudgeException;
import gavel.course.assignment.AssignmentResult;
import gavel.judge.result.Advice;
import gavel.judge.result.Clue;
import gavel.judge.result.Evidence;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.problem.Verdict;
import gavel.run.Build;
import gavel.run.Ending;
import gavel.source.SourceLine;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * One thing to tell a submission's author, in escaped text: a failed test, a compile error, a judge
 * error or advice.
 *
 * @param title such as "sheet-07: wrong answer"
 * @param notes sentences, of which the first says what happened
 */
public record Finding(
    Kind kind, String title, List<String> notes, List<Panel> panels, Optional<SourceLine> line) {
  /** How a finding is coloured and counted. */
  public enum Kind {
    PASSED,
    FAILED,
    ADVICE,
    JUDGE_ERROR;

    public static Kind of(Verdict verdict) {
      return switch (verdict) {
        case AC -> PASSED;
        case WA, TLE, MLE, OLE, RE, CE -> FAILED;
        case JE -> JUDGE_ERROR;
        case SKIPPED -> ADVICE;
      };
    }

    public static Kind of(Check.Conclusion status) {
      return switch (status) {
        case OK -> PASSED;
        case SKIPPED, WARNING -> ADVICE;
        case FAILED -> FAILED;
        case ERROR -> JUDGE_ERROR;
      };
    }

    public static Kind of(TestResult test) {
      Kind kind = of(test.verdict());
      return kind == FAILED && !test.counted() ? ADVICE : kind;
    }

    public static Kind of(SubmissionResult task) {
      if (task.isWithheld() && task.is(Verdict.AC)) {
        return ADVICE;
      }
      return task instanceof SubmissionResult.Graded graded
          ? of(graded.result().verdict())
          : FAILED;
    }

    public static Kind of(AssignmentResult result) {
      return result.hasJudgeError()
          ? JUDGE_ERROR
          : !result.allAccepted() ? FAILED : result.isWithheld() ? ADVICE : PASSED;
    }

    /** Its class in the stylesheet. */
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  public Finding {
    notes = List.copyOf(notes);
    panels = List.copyOf(panels);
  }

  /** Whether an earlier test did not compile for the same reason, such as a missing method. */
  static boolean repeatsACompileError(TestResult test, GradeResult result) {
    return test.verdict() == Verdict.CE
        && test.evidence().isPresent()
        && result.tests().stream()
            .takeWhile(earlier -> !earlier.name().equals(test.name()))
            .anyMatch(earlier -> earlier.outcome().message().equals(test.outcome().message()));
  }

  private static String keptBack(GradeResult result) {
    return result.graded().isEmpty()
        ? result.tests().stream()
            .filter(test -> test.counted() && test.outcome().award().isPresent())
            .map(Words::test)
            .collect(Collectors.joining(", ", "the checker gave only part of the points: ", ""))
        : new TreeMap<>(result.graded())
            .entrySet().stream()
                .map(
                    one ->
                        "%s (%s)"
                            .formatted(
                                one.getKey().isEmpty() ? "all" : one.getKey(),
                                one.getValue().accepted()
                                    ? Decimals.points(one.getValue().points())
                                    : one.getValue().verdict()))
                .collect(Collectors.joining(", ", "the grader gave only part of the points: ", ""));
  }

  /** What to read first: why it was not accepted, then any advice. */
  public static List<Finding> main(SubmissionResult task, Panel.Size size) {
    List<Finding> findings = new ArrayList<>(beforeTests(task, size).stream().toList());
    if (task instanceof SubmissionResult.Graded graded && findings.isEmpty()) {
      telling(graded.result()).forEach(test -> findings.add(of(test, size)));
      if (graded.result().isPartlyRight()) {
        findings.add(
            plain(
                Kind.ADVICE,
                "partly right",
                Words.line("every test passed, but " + keptBack(graded.result()))));
      }
    }
    if (task instanceof SubmissionResult.Graded graded) {
      NotBegun.of(graded).ifPresent(finding -> findings.add(0, finding));
    }
    if (task instanceof SubmissionResult.Graded graded && !graded.result().unenforced().isEmpty()) {
      findings.add(
          plain(
              Kind.ADVICE,
              "limits",
              "this machine cannot enforce these in full: "
                  + String.join(", ", graded.result().unenforced())));
    }
    task.doubts()
        .forEach(doubt -> findings.add(plain(Kind.ADVICE, "needs a look", Words.line(doubt))));
    return findings;
  }

  /**
   * What is reported in place of the tests: no program, a compile error, or a judge error that is
   * no one test's.
   */
  public static Optional<Finding> beforeTests(SubmissionResult task, Panel.Size size) {
    if (task instanceof SubmissionResult.Ungraded ungraded) {
      return Optional.of(
          plain(Kind.FAILED, task.status().label(), Words.line(ungraded.handin().reason())));
    }
    GradeResult result = ((SubmissionResult.Graded) task).result();
    return result
        .judgeError()
        .map(reason -> judgeError(Verdict.JE.words(), reason, Words.NOT_YOUR_FAULT, size))
        .or(() -> result.compileFailure().map(failure -> of(failure, size)));
  }

  public static Finding of(Build.Failed failure, Panel.Size size) {
    Optional<Build.CompileError> first = failure.errors().stream().findFirst();
    String summary =
        first
            .map(error -> "at " + error.line() + ": " + firstLine(error.message()))
            .orElse("the source cannot be compiled");
    return new Finding(
        Kind.FAILED,
        Verdict.CE.words(),
        notes(summary, failure.hints()),
        List.of(Panel.ofLog("compiler messages", failure.messages(), size)),
        first.map(Build.CompileError::line));
  }

  public static Finding of(TestResult test, Panel.Size size) {
    String title = "test " + Words.line(test.name()) + ": " + Words.verdict(test);
    if (test.outcome() instanceof Outcome.JudgeError error) {
      return judgeError(
          title,
          error.reason(),
          test.counted() || test.onlyScores() ? Words.NOT_YOUR_FAULT : Words.ADVICE,
          size);
    }
    Kind kind = Kind.of(test);
    Finding finding =
        test.evidence()
            .map(evidence -> of(kind, title, evidence, test.hints(), size))
            .orElseGet(() -> withoutEvidence(kind, title, test, size));
    return test.outcome().failed() && !test.counted()
        ? finding.withNote(test.onlyScores() ? Words.ONLY_THE_SCORE : Words.ADVICE)
        : finding;
  }

  private static Finding withoutEvidence(
      Kind kind, String title, TestResult test, Panel.Size size) {
    List<String> notes =
        notes(test.outcome().failed() ? Words.HIDDEN : "This test did not run.", test.hints());
    if (test.smallInput().isEmpty()) {
      return new Finding(kind, title, notes, List.of(), Optional.empty());
    }
    Clue.SmallInput small = test.smallInput().get();
    Finding shown =
        of(
            kind,
            title,
            small.evidence(),
            Advice.on(small.verdict(), small.evidence().hints()),
            size);
    String lead =
        "The program also fails on this small input, which is not one of the tests ("
            + small.verdict().words()
            + "):";
    Stream<String> more = Stream.concat(Stream.of(lead), shown.notes.stream());
    return new Finding(
        kind,
        title,
        Stream.concat(notes.stream(), more).distinct().toList(),
        shown.panels,
        shown.line);
  }

  static Finding of(
      Kind kind, String title, Evidence evidence, List<String> hints, Panel.Size size) {
    List<Panel> panels = size.equals(Panel.Size.NONE) ? List.of() : panels(evidence, size);
    return new Finding(
        kind,
        title,
        notes(evidence.message(), hints),
        panels,
        evidence.fault().map(Evidence.Remark::line));
  }

  private static List<Panel> panels(Evidence evidence, Panel.Size size) {
    List<Panel> panels = new ArrayList<>();
    evidence
        .exhibits()
        .forEach(
            exhibit -> panels.add(Panel.of(Words.line(exhibit.title()), exhibit.excerpt(), size)));
    panels.addAll(
        Panel.ofExcerpts(
            evidence.titles(), evidence.input(), evidence.expected(), evidence.output(), size));
    if (!evidence.remarks().isEmpty()) {
      panels.add(Panel.ofRemarks(evidence.remarks(), size));
    }
    String trace = evidence.crash().map(Ending.Crashed::trace).orElse("").strip();
    String errors = evidence.errors().replace(trace, "");
    if (!errors.isBlank()) {
      panels.add(Panel.ofLog(evidence.titles().errors(), errors, size));
    }
    if (!trace.isEmpty()) {
      panels.add(Panel.ofLog("stack trace", trace, size));
    }
    return panels;
  }

  /**
   * The tests to explain first: the one that decided the verdict, the first failure that is not
   * hidden or else the first clues, and the failures that do not count towards the verdict.
   */
  public static List<TestResult> telling(GradeResult result) {
    Set<TestResult> tests = new LinkedHashSet<>(result.decisiveTest().stream().toList());
    List<TestResult> failed =
        result.tests().stream().filter(test -> test.counted() && test.outcome().failed()).toList();
    Optional<TestResult> visible =
        failed.stream().filter(test -> test.evidence().isPresent()).findFirst();
    visible.ifPresent(tests::add);
    if (visible.isEmpty()) {
      failed.stream().filter(test -> test.smallInput().isPresent()).forEach(tests::add);
      failed.stream()
          .filter(test -> test.clue().crash().isPresent())
          .findFirst()
          .ifPresent(tests::add);
    }
    result.tests().stream()
        .filter(test -> !test.counted() && test.outcome().failed())
        .forEach(tests::add);
    return List.copyOf(tests);
  }

  /** The first note. */
  public String summary() {
    return notes.get(0);
  }

  static List<String> notes(String message, List<String> hints) {
    return Stream.concat(
            Stream.of(message),
            hints.stream().map(hint -> "hint: " + StringUtils.normalizeSpace(hint)))
        .map(Words::line)
        .toList();
  }

  private Finding withNote(String note) {
    return new Finding(
        kind, title, Stream.concat(notes.stream(), Stream.of(note)).toList(), panels, line);
  }

  private static Finding judgeError(
      String title, String reason, String consequence, Panel.Size size) {
    List<Panel> panels =
        reason.lines().count() > 1 ? List.of(Panel.ofLog("details", reason, size)) : List.of();
    return new Finding(
        Kind.JUDGE_ERROR,
        title,
        List.of(Words.line(JudgeException.summaryOf(reason)), consequence),
        panels,
        Optional.empty());
  }

  static Finding plain(Kind kind, String title, String note) {
    return new Finding(kind, title, List.of(note), List.of(), Optional.empty());
  }

  static String firstLine(String text) {
    return text.lines().findFirst().orElse("");
  }
}
