package gavel.cli;

import gavel.base.Decimals;
import gavel.base.Json;
import gavel.base.SafeText;
import gavel.course.assignment.AssignmentReader;
import gavel.course.publish.Publisher;
import gavel.judge.Grader;
import gavel.report.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "publish",
    description = "Write a copy for students, with no hidden test, reference or example.")
final class PublishCommand extends Subcommand {
  @Parameters(
      paramLabel = "PROBLEM|ASSIGNMENT",
      description = "A problem, or an assignment's YAML file.")
  private String typed = "";

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder.")
  private Path out;

  @Override
  int run(Grader grader) {
    Publisher publisher = new Publisher(grader, grader.machine().scratch(), out, console()::notice);
    grader.noticeIfUncontained();
    List<Publisher.Published> problems =
        AssignmentReader.isAssignment(Path.of(typed))
            ? publisher.publishAssignment(Path.of(typed))
            : publisher.publish(grader.problem(typed));
    console().out().println(common.json() ? json(problems) : text(problems));
    return ExitCode.OK;
  }

  private String text(List<Publisher.Published> problems) {
    return problems.stream()
        .map(
            one ->
                "\n  %s: %s, worth %s; %s left out"
                    .formatted(
                        Words.line(one.problem()),
                        Words.count(one.tests(), "test"),
                        Decimals.points(one.maxScore()),
                        one.leftOut()))
        .collect(Collectors.joining("", SafeText.escapeLine("Wrote " + out + "."), ""));
  }

  private String json(List<Publisher.Published> problems) {
    return Json.result(
        json -> {
          json.writeStringField("out", out.toString());
          json.writeArrayFieldStart("problems");
          for (Publisher.Published one : problems) {
            json.writeStartObject();
            json.writeStringField("problem", one.problem());
            json.writeNumberField("tests", one.tests());
            json.writeNumberField("leftOut", one.leftOut());
            json.writeNumberField("maxScore", one.maxScore());
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }
}
