package gavel.report;

import gavel.author.Check;
import gavel.author.Check.Conclusion;
import gavel.author.ExampleCheck;
import gavel.author.ProjectExamples.Checked;
import gavel.base.Json;
import gavel.run.sandbox.Usage;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What {@code check} says of a project's example submissions. */
public record ExamplesReport(List<Checked> problems) {

  public long count(Conclusion status) {
    return problems.stream()
        .flatMap(problem -> problem.examples().stream())
        .filter(example -> example.check().status() == status)
        .count();
  }

  public String text(Ink ink) {
    Table table = new Table("lll");
    for (Checked problem : problems) {
      table.row(ink.bold(Words.line(problem.problem())));
      for (ExampleCheck example : problem.examples()) {
        Check check = example.check();
        table.row(
            "  " + ink.as(Finding.Kind.of(check.status()), check.status().label()),
            Words.line(check.subject()),
            Words.line(check.detail()));
      }
    }
    String summary =
        Words.count(count(Conclusion.OK), "submission")
            + " as promised"
            + (count(Conclusion.FAILED) > 0 ? ", " + count(Conclusion.FAILED) + " not" : "")
            + (count(Conclusion.SKIPPED) > 0 ? ", " + count(Conclusion.SKIPPED) + " skipped" : "")
            + (count(Conclusion.ERROR) > 0
                ? ", " + Words.count(count(Conclusion.ERROR), "judge error")
                : "");
    return table + "\n" + ink.bold(summary) + "\n";
  }

  public String json() {
    return Json.result(
        json -> {
          json.writeArrayFieldStart("examples");
          for (Checked problem : problems) {
            for (ExampleCheck example : problem.examples()) {
              json.writeStartObject();
              json.writeStringField("problem", problem.problem());
              json.writeStringField("submission", example.check().subject());
              json.writeStringField("status", example.check().status().label());
              json.writeStringField(
                  "verdict", example.result().map(result -> result.verdict().name()).orElse(null));
              json.writeStringField("message", example.check().detail());
              json.writeEndObject();
            }
          }
          json.writeEndArray();
        });
  }

  public String junit() {
    return JunitXml.of(
        "submissions",
        problems.stream()
            .map(
                problem ->
                    new JunitSuite(
                        Words.line(problem.problem()),
                        List.of(),
                        problem.examples().stream()
                            .map(example -> testCase(problem.problem(), example))
                            .toList()))
            .toList());
  }

  private static JunitSuite.Case testCase(String problem, ExampleCheck example) {
    Check check = example.check();
    Duration time =
        example.result().stream()
            .flatMap(result -> result.tests().stream())
            .flatMap(test -> test.usage().stream())
            .map(Usage::wallTime)
            .reduce(Duration.ZERO, Duration::plus);
    Finding finding =
        Finding.plain(
            Finding.Kind.of(check.status()), check.status().label(), Words.line(check.detail()));
    return new JunitSuite.Case(
        Words.line(problem),
        Words.line(check.subject()),
        time,
        Optional.of(finding).filter(found -> check.status() != Conclusion.OK),
        Optional.empty());
  }
}
