package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Json;
import gavel.base.Place;
import gavel.cli.companion.CompanionServer;
import gavel.judge.Grader;
import gavel.report.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "listen",
    description =
        "Take problems from the Competitive Companion browser extension, each into a folder.",
    sortOptions = false)
final class ListenCommand extends Subcommand {
  private static final int LARGEST_PORT = 65_535;

  @Option(
      names = "--port",
      paramLabel = "N",
      description =
          "Where the extension sends them (default: ${DEFAULT-VALUE}, which needs no set-up there).")
  private int port = CompanionServer.USUAL_PORT;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the folders go (default: here).")
  private Path out = Path.of("");

  @Option(names = "--once", description = "End after one problem, or one contest.")
  private boolean once;

  @Override
  int run(Grader grader) {
    Ranges.require("--port", port, 0, LARGEST_PORT);
    if (Files.exists(out) && !Files.isDirectory(out)) {
      throw new BadInputException(Place.of(out), "is a file, but --out needs a folder");
    }
    try (CompanionServer server = new CompanionServer(port, out, console()::notice)) {
      console()
          .notice(
              "listening on port "
                  + server.port()
                  + "; open a problem or a contest, and press the extension's green plus. Ctrl-C ends");
      CompanionServer.Arrival arrival;
      do {
        arrival = server.next();
        show(arrival);
      } while (!once || !arrival.endsItsBatch());
      return ExitCode.OK;
    } catch (InterruptedException e) {
      return ExitCode.OK;
    }
  }

  private void show(CompanionServer.Arrival arrival) {
    console()
        .out()
        .println(
            common.json()
                ? Json.result(
                    json -> {
                      json.writeStringField("name", arrival.name());
                      json.writeStringField("folder", arrival.folder().toString());
                      json.writeNumberField("samples", arrival.samples());
                      Json.writeTexts(json, "doubts", arrival.doubts());
                    })
                : Words.line(
                    arrival.folder()
                        + ": "
                        + arrival.name()
                        + ", "
                        + Words.count(arrival.samples(), "sample")
                        + (arrival.added() < arrival.samples()
                            ? ", " + arrival.added() + " new"
                            : "")));
    arrival.doubts().forEach(doubt -> console().notice(arrival.folder() + ": " + doubt));
  }
}
