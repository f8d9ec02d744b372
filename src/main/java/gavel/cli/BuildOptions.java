package gavel.cli;

import gavel.source.UserFlags;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options with which a learner changes how their own program is built. */
final class BuildOptions {
  @Option(
      names = "--debug",
      description = "Turn on sanitizers and assertions, which point at the faulty line.")
  private boolean debug;

  @Option(
      names = "--flag",
      paramLabel = "OPTION",
      description = "Pass this to the compiler, as in --flag=-DLOCAL or --flag=-Ilib; repeatable.")
  private List<String> flags = new ArrayList<>();

  boolean debugs() {
    return debug;
  }

  /** Ask anew for each grade, as the files that they name may have changed. */
  UserFlags flags() {
    return UserFlags.parse(flags);
  }

  /** For a command line that repeats this one. */
  List<String> arguments() {
    return Stream.concat(
            debug ? Stream.of("--debug") : Stream.empty(),
            flags.stream().map(flag -> "--flag=" + flag))
        .toList();
  }
}
