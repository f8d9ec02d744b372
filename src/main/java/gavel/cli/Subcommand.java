package gavel.cli;

import gavel.judge.Grader;
import gavel.report.Ink;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What every command has: the common options, a console, and a grader that is closed after it. */
abstract class Subcommand implements Callable<Integer> {
  @ParentCommand private GavelCommand root;

  @Mixin CommonOptions common;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Returns an {@link ExitCode}. The grader starts nothing until it is used. */
  abstract int run(Grader grader) throws IOException;

  @Override
  public final Integer call() throws IOException {
    try (Grader grader =
        new Grader(common.settings(console(), language(), fewestJobs()), console()::notice)) {
      return run(grader);
    }
  }

  final Console console() {
    return root.console();
  }

  final Ink ink() {
    return new Ink(console().colour());
  }

  /** What the user chose for submissions, in a command that takes any. */
  Optional<String> language() {
    return Optional.empty();
  }

  /** The lowest --jobs that makes sense. */
  int fewestJobs() {
    return 1;
  }
}
