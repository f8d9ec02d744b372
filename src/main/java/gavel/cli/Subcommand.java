package gavel.cli;

import gavel.engine.Engine;
import gavel.report.Ink;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What every command has: the common options, a console, and an engine that is closed after it. */
abstract class Subcommand implements Callable<Integer> {
  @ParentCommand private GavelCommand root;

  @Mixin CommonOptions common;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Returns an {@link ExitCode}. The engine starts nothing until it is used. */
  abstract int run(Engine engine) throws IOException;

  @Override
  public final Integer call() throws IOException {
    try (Engine engine = new Engine(common.settings(console(), language()), console()::notice)) {
      return run(engine);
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
}
