package gavel.report;

import gavel.author.explain.Explanation;
import gavel.base.SafeText;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Feedback;
import gavel.course.assignment.HandMark;
import gavel.course.roster.Circumstances;
import gavel.course.roster.GradebookRow;
import gavel.judge.result.Evidence;
import gavel.judge.result.GradeResult;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.run.Build;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * One student's results as a page that opens from disk. A student's page is made from {@link
 * Feedback}.
 */
public record ResultPage(
    String title,
    AssignmentResult result,
    Circumstances circumstances,
    boolean forStaff,
    List<LineComment> comments) {
  /** A problem's further failures are listed, but not explained. */
  private static final int MOST_EXPLAINED = 20;

  private static final int MOST_SOURCE_LINES = 5000;

  /** A line of source, and what went wrong on it. */
  public record CodeLine(
      int number, String text, List<String> faults, List<String> remarks, List<String> comments) {}

  /** What staff wrote about a line. */
  public record LineComment(String problem, SourceLine line, String text) {}

  /** A line of source, and its id in the page. */
  public record Quote(String anchor, String place, String text) {}

  /** Failures that are explained, and how many more are not. */
  public record Others(List<Finding> findings, long leftOut) {}

  /** A file of the submission. */
  public record Listing(String name, List<CodeLine> lines, boolean cut) {}

  public ResultPage {
    title = Words.line(title);
  }

  public static ResultPage of(Feedback feedback) {
    return ofTheTests(feedback.result().name(), feedback.result());
  }

  public static ResultPage of(GradebookRow row, Feedback feedback) {
    return of(row, feedback.result(), false);
  }

  /** This page shows the content of hidden tests. */
  public static ResultPage forStaff(GradebookRow row, AssignmentResult result) {
    return of(row, result, true);
  }

  /** As above, with nothing but what the tests gave. */
  public static ResultPage forStaff(AssignmentResult result) {
    return new ResultPage(result.name(), result, Circumstances.NONE, true, List.of());
  }

  private static ResultPage of(GradebookRow row, AssignmentResult result, boolean forStaff) {
    return new ResultPage(
        result.name() + ": " + row.student().title(),
        result,
        row.circumstances(),
        forStaff,
        List.of());
  }

  /** For all members of a team, so it holds nothing of one member's lateness or adjustments. */
  public static ResultPage ofTeam(String team, Feedback feedback) {
    AssignmentResult result = feedback.result();
    return ofTheTests(result.name() + ": " + team + ", before lateness and adjustments", result);
  }

  private static ResultPage ofTheTests(String title, AssignmentResult result) {
    return new ResultPage(title, result, Circumstances.awaiting(result.byHand()), false, List.of());
  }

  public ResultPage titled(String other) {
    return new ResultPage(other, result, circumstances, forStaff, comments);
  }

  public ResultPage withComments(List<LineComment> others) {
    return new ResultPage(title, result, circumstances, forStaff, others);
  }

  /** The final mark, or the tests' score while a mark by hand is awaited. */
  public String score() {
    Optional<BigDecimal> mark = circumstances.apply(result.score());
    if (mark.isEmpty() && result.isWithheld()) {
      return "score " + Words.score(result);
    }
    if (mark.isEmpty() && result.score().isPresent()) {
      return Words.score(result) + " from the tests";
    }
    return (mark.isEmpty() && result.hasJudgeError() ? "judge error, " : "")
        + Words.score(mark, result.maxScore().add(HandMark.total(result.byHand())), result.tasks());
  }

  /** Sentences on which work was graded, and on how the tests' score became the final one. */
  public List<String> scoreNotes() {
    List<String> lines = new ArrayList<>(circumstances.facts());
    if (!circumstances.handedIn().isEmpty()) {
      lines.add(0, "handed in " + circumstances.handedIn() + "; due " + circumstances.due());
    }
    if (!circumstances.steps().isEmpty()) {
      lines.add(
          (result.isWithheld() ? "the tests' score is " : "the tests gave ") + Words.score(result));
      lines.addAll(circumstances.steps());
    }
    return Stream.concat(
            lines.stream().map(line -> Words.line(StringUtils.capitalize(line)) + "."),
            Words.marksToCome(circumstances.awaited()).stream())
        .toList();
  }

  public String comment() {
    return SafeText.escape(circumstances.comment().replace("\r\n", "\n"));
  }

  /** The line of the student's source that a finding is about. */
  public static Optional<Quote> quote(SubmissionResult task, int problem, Finding finding) {
    return task instanceof SubmissionResult.Graded graded
        ? finding.line().flatMap(at -> quote(graded, problem, at))
        : Optional.empty();
  }

  /** The lines at which an explanation points. */
  public static List<Quote> quotes(SubmissionResult.Graded task, int problem, Explanation found) {
    return found.places().stream()
        .flatMap(place -> quote(task, problem, lineOf(place)).stream())
        .distinct()
        .toList();
  }

  private static SourceLine lineOf(Explanation.Place place) {
    return new SourceLine(place.file(), place.line());
  }

  private static Optional<Quote> quote(SubmissionResult.Graded graded, int problem, SourceLine at) {
    Optional<SourceFile> file = graded.fileOf(at);
    if (file.isEmpty() || at.line() < 1 || at.line() > MOST_SOURCE_LINES) {
      return Optional.empty();
    }
    String anchor = anchor(problem, graded.shownFiles().indexOf(file.get()), at.line());
    Optional<String> text = file.get().text().lines().skip(at.line() - 1L).findFirst();
    return text.map(line -> new Quote(anchor, Words.line(at.toString()), Words.line(line.strip())));
  }

  public static String anchor(int problem, int file, int line) {
    return "line-" + problem + "-" + file + "-" + line;
  }

  public String html() {
    return Pages.render("result.jte", this);
  }

  /** The failures that {@link Finding#main} leaves out. */
  public static Others otherFailures(GradeResult result) {
    List<TestResult> shown = Finding.telling(result);
    // gavel's own advice is the same for many hidden tests, and is given once.
    Set<String> given =
        shown.stream()
            .flatMap(test -> test.hints().stream())
            .collect(Collectors.toCollection(HashSet::new));
    List<TestResult> others =
        result.tests().stream()
            .filter(test -> test.outcome().failed() && !shown.contains(test))
            .filter(
                test ->
                    !test.group().hidden()
                        || test.evidence().isPresent()
                        || test.hints().stream()
                            .anyMatch(
                                hint -> test.hint().equals(Optional.of(hint)) || given.add(hint)))
            .toList();
    List<Finding> findings =
        others.stream()
            .filter(test -> !Finding.repeatsACompileError(test, result))
            .limit(MOST_EXPLAINED)
            .map(test -> Finding.of(test, Panel.Size.PAGE))
            .toList();
    return new Others(findings, others.size() - findings.size());
  }

  public List<Listing> listings(SubmissionResult.Graded task) {
    List<Build.CompileError> faults =
        new ArrayList<>(task.result().compileFailure().map(Build.Failed::errors).orElse(List.of()));
    for (Explanation.Place place :
        result.explanation(task).map(Explanation::places).orElse(List.of())) {
      faults.add(new Build.CompileError(lineOf(place), "Try a change here, " + place.reason()));
    }
    for (TestResult test : task.result().tests()) {
      test.fault()
          .map(fault -> new Build.CompileError(fault.line(), fault.message()))
          .ifPresent(faults::add);
    }
    Map<Optional<SourceFile>, List<Build.CompileError>> byFile =
        faults.stream().collect(Collectors.groupingBy(fault -> task.fileOf(fault.line())));
    Map<SourceLine, List<Evidence.Remark>> remarks =
        task.result().tests().stream()
            .flatMap(test -> test.remarks().stream())
            .collect(Collectors.groupingBy(Evidence.Remark::line));
    return task.shownFiles().stream()
        .map(
            file ->
                listing(
                    file,
                    byFile.getOrDefault(Optional.of(file), List.of()),
                    remarks,
                    task.problem()))
        .toList();
  }

  private Listing listing(
      SourceFile file,
      List<Build.CompileError> faults,
      Map<SourceLine, List<Evidence.Remark>> remarks,
      String problem) {
    List<String> text = file.text().lines().limit(MOST_SOURCE_LINES + 1).toList();
    List<CodeLine> lines = new ArrayList<>();
    for (String line : text.subList(0, Math.min(text.size(), MOST_SOURCE_LINES))) {
      int number = lines.size() + 1;
      List<String> messages =
          faults.stream()
              .filter(fault -> fault.line().line() == number)
              .map(fault -> Words.line(Finding.firstLine(fault.message())))
              .distinct()
              .limit(3)
              .toList();
      SourceLine place = new SourceLine(file.name(), number);
      List<String> advice =
          remarks.getOrDefault(place, List.of()).stream().map(Words::remark).toList();
      List<String> said =
          comments.stream()
              .filter(comment -> comment.problem().equals(problem) && comment.line().equals(place))
              .map(comment -> SafeText.escape(comment.text()))
              .toList();
      lines.add(
          new CodeLine(number, SafeText.escape(Words.clip(line, 2000)), messages, advice, said));
    }
    return new Listing(Words.line(file.name()), lines, text.size() > lines.size());
  }
}
