package gavel.program.command;

import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.program.CompileLimits;
import gavel.sandbox.Command;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fills the placeholders of a language's command. No shell is involved, so a name stays one
 * argument.
 */
record CommandTemplate(Toolchain toolchain, Source source, Path build, Path precompiled) {
  static final String STACK_GUARD = "gavel-stack-guard.c";
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\{(tool|build|program|main|precompiled|stack-guard)}");
  private static final Set<String> MAIN_NAMES = Set.of("main", "__main__");

  /** The only file, or the one named main. */
  static Optional<SourceFile> mainFile(Source source) {
    List<SourceFile> units = source.units();
    return units.size() == 1
        ? Optional.of(units.get(0))
        : units.stream()
            .filter(
                file ->
                    MAIN_NAMES.contains(
                        file.name().replaceFirst("\\.[^.]*$", "").toLowerCase(Locale.ROOT)))
            .findFirst();
  }

  CommandTemplate(Toolchain toolchain, Source source, Path build) {
    this(toolchain, source, build, build);
  }

  /** A compiler's command, to run in the build folder. */
  Command compiler(List<String> template) {
    return new Command(
            fill(template),
            toolchain.environment(build),
            build,
            toolchain.readable(),
            CompileLimits.QUOTA,
            Command.Role.BUILD)
        .reading(List.of(precompiled));
  }

  List<String> fill(List<String> template) {
    List<String> arguments = new ArrayList<>();
    for (String word : template) {
      if (word.equals("{sources}")) {
        source.units().forEach(file -> arguments.add(asOperand(file.name())));
      } else {
        arguments.add(
            PLACEHOLDER
                .matcher(word)
                .replaceAll(found -> Matcher.quoteReplacement(value(found.group(1)))));
      }
    }
    return arguments;
  }

  private String value(String placeholder) {
    return switch (placeholder) {
      case "tool" -> toolchain.tool().toString();
      case "build" -> build.toString();
      case "program" -> build.resolve("gavel-program").toString();
      case "main" -> build.resolve(mainFile(source).orElseThrow().name()).toString();
      case "precompiled" -> precompiled.toString();
      default -> STACK_GUARD;
    };
  }

  /** A name that starts with - or @ would be read as an option. */
  private static String asOperand(String name) {
    return Character.isLetterOrDigit(name.charAt(0)) ? name : "./" + name;
  }
}
