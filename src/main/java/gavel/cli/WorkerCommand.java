package gavel.cli;

import gavel.base.BadInputException;
import gavel.judge.Grader;
import gavel.report.Words;
import gavel.server.Node;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "worker",
    description = "Grade for a server, with no file but its database.",
    sortOptions = false)
final class WorkerCommand extends Subcommand {
  /** For polling, heartbeats and sweeps. */
  private static final int SPARE_CONNECTIONS = 2;

  @Option(
      names = "--database",
      paramLabel = "JDBC_URL",
      description = "The server's PostgreSQL database (default: GAVEL_DATABASE).")
  private @Nullable String database;

  @Override
  int run(Grader grader) {
    String address =
        Optional.ofNullable(database)
            .or(() -> console().variable(DataOptions.VARIABLE))
            .orElseThrow(
                () ->
                    new BadInputException(
                        "name the server's database with --database or " + DataOptions.VARIABLE));
    int jobs = grader.machine().cores().jobs();
    try (Node worker =
        new Node(grader, address, jobs, SPARE_CONNECTIONS, Clock.systemUTC(), console()::notice)) {
      worker.start();
      console().notice("ready for " + Words.count(jobs, "job") + " at once; Ctrl-C ends");
      return Service.runUntilStopped(worker::close);
    }
  }
}
