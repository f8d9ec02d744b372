package gavel.run.command;

import gavel.run.Ending;
import gavel.run.Endings;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads what AddressSanitizer, UndefinedBehaviorSanitizer and the library's own checks print as
 * they end a program.
 */
record SanitizerReport(Source source, String errors) {
  private static final Pattern UNDEFINED =
      Pattern.compile("(?m)^(.+?):(\\d{1,9}):\\d+: runtime error: (.{1,300})");
  private static final Pattern ADDRESS = Pattern.compile("ERROR: AddressSanitizer: ([\\w-]+)");
  private static final Pattern FRAME =
      Pattern.compile("(?m)^ +#\\d+ 0x\\p{XDigit}+ in .* (\\S+?):(\\d{1,9})(?::\\d+)?$");
  private static final Pattern FAILED_CHECK =
      Pattern.compile(
          "(?s)\\nError: (.{1,300}?)\\.\\n\\n|(Assertion [^\\n]{1,300} failed)|(terminate called after [^\\n]{1,200})");
  private static final int MOST_FRAMES = 12;

  Optional<Ending> ending() {
    Matcher undefined = UNDEFINED.matcher(errors);
    if (undefined.find()) {
      return Optional.of(
          crash(
              "undefined behaviour",
              "has undefined behaviour (" + undefined.group(3) + ")",
              lineOf(undefined).or(this::innermostLine)));
    }
    return ADDRESS
        .matcher(errors)
        .results()
        .findFirst()
        .map(
            found ->
                switch (found.group(1)) {
                  case "stack-overflow" -> Endings.nativeStackOverflow(trace(), innermostLine());
                  case "ABRT" ->
                      crash(
                          "failed check",
                          "failed a check"
                              + failedCheck().map(what -> " (" + what + ")").orElse(""),
                          innermostLine());
                  default ->
                      crash(
                          found.group(1),
                          "had an invalid memory access (" + found.group(1) + ")",
                          innermostLine());
                });
  }

  /** What the program itself printed before the report. */
  static String before(String errors) {
    return StringUtils.substringBefore(
        StringUtils.substringBefore(errors, "AddressSanitizer:DEADLYSIGNAL"), "=".repeat(65));
  }

  private Optional<String> failedCheck() {
    return FAILED_CHECK
        .matcher(errors)
        .results()
        .findFirst()
        .map(
            found ->
                StringUtils.normalizeSpace(
                    ObjectUtils.firstNonNull(found.group(1), found.group(2), found.group(3))));
  }

  private Ending crash(String kind, String summary, Optional<SourceLine> line) {
    return new Ending.Crashed(kind, summary, trace(), line, Optional.empty());
  }

  /** The first trace is of the fault; later ones show where the memory came from. */
  private Stream<MatchResult> ownFrames() {
    String fromTheFault = errors.substring(Math.max(0, errors.indexOf("    #0 ")));
    return FRAME
        .matcher(StringUtils.substringBefore(fromTheFault, "\n\n"))
        .results()
        .filter(frame -> lineOf(frame).isPresent());
  }

  private String trace() {
    return ownFrames()
        .limit(MOST_FRAMES)
        .map(frame -> frame.group().replaceFirst(".*?0x\\p{XDigit}+ ", ""))
        .collect(Collectors.joining("\n"));
  }

  private Optional<SourceLine> innermostLine() {
    return ownFrames().findFirst().flatMap(this::lineOf);
  }

  private Optional<SourceLine> lineOf(MatchResult place) {
    String file = place.group(1).replaceFirst("^\\./", "");
    return source.files().stream()
        .map(SourceFile::name)
        .filter(name -> name.equals(file) || name.endsWith(" " + file))
        .findFirst()
        .map(name -> new SourceLine(name, Integer.parseInt(place.group(2))));
  }
}
