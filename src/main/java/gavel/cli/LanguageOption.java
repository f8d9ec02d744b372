package gavel.cli;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of the commands that take submissions. */
final class LanguageOption {
  @Option(
      names = "--language",
      paramLabel = "ID",
      description = "Build and run in this language whatever can be, as in pypy for .py files.")
  private @Nullable String typed;

  Optional<String> typed() {
    return Optional.ofNullable(typed);
  }

  /** For a command line that repeats this one. */
  List<String> arguments() {
    return typed().map(id -> "--language=" + id).stream().toList();
  }
}
