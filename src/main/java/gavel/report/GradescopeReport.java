package gavel.report;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.base.Json;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Feedback;
import gavel.course.assignment.Visibility;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Gradescope's results.json: an entry with the points for each problem, then one for each test.
 * Under a judge error there is no score at all, which Gradescope treats as the autograder's
 * failure.
 */
final class GradescopeReport {
  private static final int MOST_EXPLAINED = 40;
  private static final int MOST_TESTS = 1000;

  private final JsonGenerator json;
  private final int problems;
  private final boolean scored;
  private final Visibility visibility;

  private GradescopeReport(JsonGenerator json, AssignmentResult result) {
    this.json = json;
    problems = result.tasks().size();
    scored = result.score().isPresent();
    visibility = result.visibility();
  }

  static String of(Feedback feedback) {
    AssignmentResult result = feedback.result();
    return Json.object(json -> new GradescopeReport(json, result).fields(result)) + "\n";
  }

  private void fields(AssignmentResult result) throws IOException {
    score(result.score());
    json.writeStringField(
        "output",
        result.hasJudgeError()
            ? "Judge error. " + Words.NOT_YOUR_FAULT
            : Words.line(result.name())
                + (result.tasks().stream().anyMatch(this::isWithheld)
                    ? ": some tests are hidden, so the score is not shown here"
                    : ": " + Words.score(result))
                + Words.marksToCome(result.byHand()).map(note -> "\n" + note).orElse(""));
    // The default for "output" would render a submission's text as HTML.
    for (String format : List.of("output_format", "test_output_format", "test_name_format")) {
      json.writeStringField(format, "text");
    }
    json.writeArrayFieldStart("tests");
    for (SubmissionResult task : result.tasks()) {
      problem(task);
    }
    for (SubmissionResult task : result.tasks()) {
      if (Finding.beforeTests(task, Panel.Size.TERMINAL).isEmpty()) {
        tests(task);
      }
    }
    json.writeEndArray();
  }

  private void problem(SubmissionResult task) throws IOException {
    // A judge error is shown at once, so it must not tell how hidden tests went.
    Stream<String> tally =
        task instanceof SubmissionResult.Graded graded && graded.result().judgeError().isEmpty()
            ? Stream.of(
                "File " + Words.line(graded.path()) + ": " + Words.tally(graded.result()) + "\n")
            : Stream.empty();
    Stream<String> findings =
        Finding.main(task, Panel.Size.TERMINAL).stream().map(FindingText.PLAIN::of);
    start(
        Words.line(task.problem()) + ": " + Words.outcome(task),
        Finding.Kind.of(task),
        Stream.concat(tally, findings).collect(Collectors.joining("\n")));
    score(task.points());
    json.writeNumberField("max_score", task.weight().stripTrailingZeros());
    end(visibilityOf(task));
    if (isWithheld(task)) {
      visibleTests((SubmissionResult.Graded) task);
    }
  }

  /**
   * Whether the problem's entry is withheld, as its verdict and points would reveal how hidden
   * tests went.
   */
  private boolean isWithheld(SubmissionResult task) {
    return visibilityOf(task) != Visibility.VISIBLE;
  }

  /** A problem's entry is shown when the last of its tests is. */
  private Visibility visibilityOf(SubmissionResult task) {
    return Finding.beforeTests(task, Panel.Size.NONE).isEmpty()
            && task instanceof SubmissionResult.Graded graded
        ? graded.result().tests().stream()
            .map(test -> visibility.of(test.group()))
            .max(Comparator.naturalOrder())
            .orElse(Visibility.VISIBLE)
        : Visibility.VISIBLE;
  }

  /**
   * An entry for the visible tests, which students see while the problem's own entry is withheld.
   */
  private void visibleTests(SubmissionResult.Graded task) throws IOException {
    List<TestResult> open =
        task.result().tests().stream()
            .filter(test -> visibility.of(test.group()) == Visibility.VISIBLE)
            .toList();
    Stream<Finding> advice =
        open.stream()
            .filter(test -> !test.counted() && test.outcome().failed())
            .map(test -> Finding.of(test, Panel.Size.TERMINAL));
    start(
        Words.line(task.problem()) + ": the tests that are shown",
        open.stream().anyMatch(test -> test.counted() && test.outcome().failed())
            ? Finding.Kind.FAILED
            : Finding.Kind.PASSED,
        Stream.concat(
                Stream.of("File " + Words.line(task.path()) + ": " + Words.tally(open) + "\n"),
                advice.map(FindingText.PLAIN::of))
            .collect(Collectors.joining("\n")));
    end(Visibility.VISIBLE);
  }

  private void end(Visibility when) throws IOException {
    if (when != Visibility.VISIBLE) {
      json.writeStringField("visibility", when.label());
    }
    json.writeEndObject();
  }

  /** Advice is in the problem's own entry, and skipped tests have nothing to say. */
  private void tests(SubmissionResult task) throws IOException {
    List<JunitSuite.Case> cases = JunitSuite.cases(task, MOST_EXPLAINED / problems);
    for (JunitSuite.Case test : cases.subList(0, Math.min(cases.size(), MOST_TESTS / problems))) {
      Finding.Kind kind = test.finding().map(Finding::kind).orElse(Finding.Kind.PASSED);
      if (kind != Finding.Kind.ADVICE) {
        String name =
            Words.line(task.problem())
                + " / "
                + test.name()
                + (kind == Finding.Kind.JUDGE_ERROR ? ": judge error" : "");
        start(name, kind, test.finding().map(FindingText.PLAIN::of).orElse(""));
        end(test.group().map(visibility::of).orElse(Visibility.VISIBLE));
      }
    }
  }

  private void start(String name, Finding.Kind kind, String output) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", name);
    json.writeStringField("output", output);
    if (kind != Finding.Kind.JUDGE_ERROR) {
      json.writeStringField("status", kind == Finding.Kind.PASSED ? "passed" : "failed");
    }
  }

  private void score(Optional<BigDecimal> score) throws IOException {
    // With no total, Gradescope would add up the problems' scores.
    if (scored && score.isPresent()) {
      json.writeNumberField("score", score.get().stripTrailingZeros());
    }
  }
}
