package gavel.cli;

import gavel.run.machine.Settings;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every command takes. */
final class CommonOptions {
  enum Format {
    TEXT,
    JSON
  }

  @Option(
      names = "--format",
      paramLabel = "text|json",
      description = "How to print results (default: text).")
  private Format format = Format.TEXT;

  @Option(
      names = "--sandbox",
      paramLabel = "auto|none|landlock|user",
      description = "How to contain programs (default: auto).")
  private String sandbox = "auto";

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Programs to run at once (default: what the cores and the memory allow).")
  private @Nullable Integer jobs;

  @Option(
      names = "--fresh",
      description = "Start a new process for every run: no resident JVM, and no server.")
  private boolean fresh;

  boolean json() {
    return format == Format.JSON;
  }

  /** Only a server may be told so. */
  boolean runsNothing() {
    return jobs != null && jobs == 0;
  }

  Settings settings(Console console, Optional<String> language, int fewestJobs) {
    Ranges.require("--jobs", jobs, fewestJobs, 1024);
    return new Settings(
        console.environment(),
        sandbox.toLowerCase(Locale.ROOT),
        jobs == null || runsNothing() ? OptionalInt.empty() : OptionalInt.of(jobs),
        fresh,
        language);
  }
}
