package gavel.run.command;

import gavel.run.Build;
import gavel.run.CompileHints;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the lines that a compiler's messages are about. */
final class CompilerMessages {
  private static final Pattern LOCATED_ERROR =
      Pattern.compile(
          "^(?:\\./)?(.+?):(\\d{1,9}):(?:\\d+:)? (?:fatal )?error: (.*)$", Pattern.MULTILINE);
  private static final Pattern REQUIRED_FROM =
      Pattern.compile("(?m)^(?:\\./)?(.+?):(\\d{1,9}):\\d+: +required from here$");
  private static final Pattern PYTHON_ERROR =
      Pattern.compile("File \"(?:\\./)?(.+)\", line (\\d{1,9})\\R(?:.*\\R)*?(\\w+Error: .*)");

  private static final Pattern CAUSE =
      Pattern.compile("(?m)^(?:error(?:\\[\\w+])?: (.*)|(\\w*Error: .*))");

  private CompilerMessages() {}

  static Build.Failed failure(Source source, String messages) {
    Set<String> names = source.files().stream().map(SourceFile::name).collect(Collectors.toSet());
    List<Build.CompileError> located =
        Stream.of(LOCATED_ERROR, PYTHON_ERROR)
            .flatMap(pattern -> pattern.matcher(messages).results())
            .filter(error -> names.contains(error.group(1)))
            .map(
                error ->
                    new Build.CompileError(
                        new SourceLine(error.group(1), Integer.parseInt(error.group(2))),
                        error.group(3)))
            .toList();
    return new Build.Failed(
        messages.isEmpty() ? "the compiler failed, and did not say why" : messages,
        !located.isEmpty()
            ? located
            : source.language().hasHeaders()
                ? leadingIntoATemplate(names, messages)
                : firstMentioned(source, messages),
        CompileHints.of(source, messages));
  }

  /** g++ places an error in a library's template there, after naming the line that used it. */
  private static List<Build.CompileError> leadingIntoATemplate(Set<String> names, String messages) {
    return LOCATED_ERROR
        .matcher(messages)
        .results()
        .limit(1)
        .flatMap(
            error ->
                REQUIRED_FROM
                    .matcher(messages.substring(0, error.start()))
                    .results()
                    .filter(use -> names.contains(use.group(1)))
                    .reduce((earlier, later) -> later)
                    .map(
                        use ->
                            new Build.CompileError(
                                new SourceLine(use.group(1), Integer.parseInt(use.group(2))),
                                error.group(3)))
                    .stream())
        .toList();
  }

  /** Go gives the cause after the place; Rust and Node give it on another line. */
  private static List<Build.CompileError> firstMentioned(Source source, String messages) {
    Optional<MatchResult> cause = CAUSE.matcher(messages).results().findFirst();
    return SourceMention.in(
            messages.substring(
                cause.filter(found -> found.group(1) != null).map(MatchResult::start).orElse(0)),
            source)
        .limit(1)
        .map(
            place ->
                new Build.CompileError(
                    place.line(),
                    cause
                        .map(found -> found.group(found.group(1) == null ? 2 : 1))
                        .orElse(place.rest())))
        .toList();
  }
}
