package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Json;
import gavel.course.assignment.AssignmentJson;
import gavel.course.assignment.Feedback;
import gavel.course.assignment.StoredResult;
import gavel.judge.Grader;
import gavel.server.client.LocalFiles;
import gavel.server.client.ServerClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "submit",
    description = {
      "Hand in to a course's server, wait, and show the result.",
      "Your token is in GAVEL_TOKEN."
    },
    sortOptions = false)
final class SubmitCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "ASSIGNMENT",
      description = "Its id on the server, such as hw1.")
  private String assignment = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE|FOLDER",
      description = "Your work (default: the current folder).")
  private Path work = Path.of("");

  @Option(
      names = "--server",
      paramLabel = "URL",
      description = "The server's address (default: GAVEL_SERVER).")
  private @Nullable String server;

  @Option(
      names = "--problem",
      paramLabel = "ID",
      description = "Hand in for this problem only, under any file name.")
  private @Nullable String problem;

  @Mixin private PassMark passMark;
  @Mixin private ReportOptions reports;

  @Override
  int run(Grader grader) throws IOException {
    reports.checkVariables(console());
    ServerClient client = client();
    LocalFiles files = LocalFiles.at(work, grader.languages(), console()::notice);
    long id = client.handIn(assignment, Optional.ofNullable(problem), files.files());
    console().notice("handed in; your receipt is " + client.pageOf(id));
    Feedback feedback;
    try (Progress progress = new Progress(console())) {
      byte[] sent =
          client.await(
              id,
              (done, tests) -> {
                if (tests == 0) {
                  progress.show("waiting for the result");
                } else {
                  progress.count(done, tests, "tests");
                }
              });
      feedback = StoredResult.receive(sent, files.top(), grader.languages());
    }
    console()
        .out()
        .print(
            common.json() ? json(id, feedback) + "\n" : passMark.report(feedback.result(), ink()));
    return reports.publish(
        feedback, passMark.exitCode(feedback.result()), console(), common.json());
  }

  private ServerClient client() {
    URI address =
        server != null
            ? WebAddress.ofASite("--server", server)
            : console()
                .variable("GAVEL_SERVER")
                .map(typed -> WebAddress.ofASite("GAVEL_SERVER", typed))
                .orElseThrow(
                    () -> new BadInputException("name the server with --server or GAVEL_SERVER"));
    String token =
        console()
            .variable("GAVEL_TOKEN")
            .filter(typed -> typed.matches("\\p{Alnum}+"))
            .orElseThrow(
                () ->
                    new BadInputException(
                        "set GAVEL_TOKEN to your token; you can make one at "
                            + address.resolve("/account")));
    return new ServerClient(address, token);
  }

  private static String json(long id, Feedback feedback) {
    return Json.result(
        json -> {
          json.writeNumberField("id", id);
          AssignmentJson.writeFields(feedback.result(), json);
        });
  }
}
