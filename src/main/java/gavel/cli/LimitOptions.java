package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.Durations;
import gavel.base.Limits;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.problem.ProblemLimits;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that replace a problem's limits. */
final class LimitOptions {
  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description = "Replace the problem's time limit, as in 2s or 500ms.")
  private @Nullable String time;

  @Option(
      names = "--memory-limit",
      paramLabel = "SIZE",
      description = "Replace the problem's memory limit, as in 256MB.")
  private @Nullable String memory;

  @Option(
      names = "--stack-limit",
      paramLabel = "SIZE",
      description = "Replace the size of the stack, as in 512MB.")
  private @Nullable String stack;

  /** Also prints the limits of a problem that states none. */
  Problem applyTo(Problem declared, Console console) {
    Problem problem =
        declared.withLimits(
            new ProblemLimits.Change(
                parse(
                    time,
                    Durations::parse,
                    "--time-limit needs a positive time with a unit, such as 2s"),
                parse(
                    memory,
                    ByteSize::parse,
                    "--memory-limit needs a positive size with a unit, such as 256MB"),
                Optional.empty(),
                parse(
                    stack,
                    Limits::parseStack,
                    "--stack-limit needs a size of 1MB or more, with its unit")));

    if ((problem.origin().format() == Origin.Format.PLAIN_FOLDER
            || problem.origin().format() == Origin.Format.PROJECT)
        && (time == null || memory == null)) {
      Limits limits = problem.limits().usual();
      console.notice(
          "this folder states no limits; using "
              + Durations.format(limits.time())
              + " and "
              + limits.memory()
              + " (see --time-limit and --memory-limit)");
    }
    return problem;
  }

  List<String> arguments() {
    return Stream.of(
            Stream.ofNullable(time).map(typed -> "--time-limit=" + typed),
            Stream.ofNullable(memory).map(typed -> "--memory-limit=" + typed),
            Stream.ofNullable(stack).map(typed -> "--stack-limit=" + typed))
        .flatMap(words -> words)
        .toList();
  }

  private static <T> Optional<T> parse(
      @Nullable String given, Function<String, Optional<T>> parser, String wanted) {
    return Optional.ofNullable(given)
        .map(
            typed ->
                parser
                    .apply(typed)
                    .orElseThrow(() -> new BadInputException(wanted + ", not '" + typed + "'")));
  }
}
