package gavel.course.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The name of an attempt's folder in a download from gavel's own server. */
public final class ServerName {
  /** The sheets that lie beside the attempts. */
  public static final String ROSTER = "roster.csv";

  public static final String ADJUSTMENTS = "adjust.csv";
  public static final String FORMER_NAMES = "former-names.json";

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);
  private static final Pattern NAME =
      Pattern.compile("attempt-(\\d{1,18})_(\\d{8}T\\d{6}Z)_([^@]+)(?:@(~?)(.+))?");

  private ServerName() {}

  public static String of(long number, Instant time, String student, Optional<MeantFor> meantFor) {
    return "attempt-"
        + number
        + "_"
        + TIME.format(time)
        + "_"
        + URLEncoder.encode(student, UTF_8)
        + meantFor
            .map(meant -> (meant.only() ? "@" : "@~") + URLEncoder.encode(meant.problem(), UTF_8))
            .orElse("");
  }

  static boolean isASheet(String name) {
    return name.equals(ROSTER) || name.equals(ADJUSTMENTS) || name.equals(FORMER_NAMES);
  }

  static Optional<ParsedName> parse(String folder) {
    Matcher parts = NAME.matcher(folder);
    try {
      return parts.matches()
          ? Optional.of(
              new ParsedName(
                  URLDecoder.decode(parts.group(3), UTF_8),
                  "",
                  false,
                  "",
                  Optional.of(LocalDateTime.parse(parts.group(2), TIME)),
                  Long.parseLong(parts.group(1)),
                  true,
                  Optional.ofNullable(parts.group(5))
                      .map(
                          id ->
                              new MeantFor(
                                  URLDecoder.decode(id, UTF_8), parts.group(4).isEmpty()))))
          : Optional.empty();
    } catch (DateTimeParseException | IllegalArgumentException notTheServers) {
      return Optional.empty();
    }
  }
}
