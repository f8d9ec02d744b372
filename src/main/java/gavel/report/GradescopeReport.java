package gavel.report;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.core.Json;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.TaskResult;
import java.io.IOException;
import java.math.BigDecimal;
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

  private GradescopeReport(JsonGenerator json, AssignmentResult result) {
    this.json = json;
    problems = result.tasks().size();
    scored = result.score().isPresent();
  }

  static String of(AssignmentResult result) {
    return Json.object(json -> new GradescopeReport(json, result).fields(result.concealed()))
        + "\n";
  }

  private void fields(AssignmentResult result) throws IOException {
    score(result.score());
    json.writeStringField(
        "output",
        result.hasJudgeError()
            ? "Judge error. " + Words.NOT_YOUR_FAULT
            : Words.line(result.name()) + ": " + Words.score(result));
    // The default for "output" would render a submission's text as HTML.
    for (String format : List.of("output_format", "test_output_format", "test_name_format")) {
      json.writeStringField(format, "text");
    }
    json.writeArrayFieldStart("tests");
    for (TaskResult task : result.tasks()) {
      problem(task);
    }
    for (TaskResult task : result.tasks()) {
      if (Finding.beforeTests(task, Panel.Size.TERMINAL).isEmpty()) {
        tests(task);
      }
    }
    json.writeEndArray();
  }

  private void problem(TaskResult task) throws IOException {
    Stream<String> tally =
        task instanceof TaskResult.Graded graded
            ? Stream.of(
                "File "
                    + Words.line(graded.handin().path())
                    + ": "
                    + Words.tally(graded.result())
                    + "\n")
            : Stream.empty();
    Stream<String> findings =
        Finding.main(task, Panel.Size.TERMINAL).stream().map(FindingText.PLAIN::of);
    start(
        Words.line(task.problem()) + ": " + Words.outcome(task),
        Finding.Kind.of(task),
        Stream.concat(tally, findings).collect(Collectors.joining("\n")));
    score(task.points());
    json.writeNumberField("max_score", task.weight().stripTrailingZeros());
    json.writeEndObject();
  }

  /** Advice is in the problem's own entry, and skipped tests have nothing to say. */
  private void tests(TaskResult task) throws IOException {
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
        json.writeEndObject();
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
