package gavel.base;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations as people type and read them. */
public final class Durations {
  private static final Pattern TYPED =
      Pattern.compile(
          "(\\d{1,7}(?:\\.\\d{1,6})?)\\s*(ms|s|secs?|seconds?|m|mins?|minutes?|h|hours?)",
          Pattern.CASE_INSENSITIVE);

  private Durations() {}

  /**
   * Reads {@code 2s}, {@code 1500ms} or {@code 5 min}; empty unless it has a unit and is 1 ms or
   * more.
   */
  public static Optional<Duration> parse(String text) {
    Matcher typed = TYPED.matcher(text.strip());
    if (!typed.matches()) {
      return Optional.empty();
    }
    String unit = typed.group(2).toLowerCase(Locale.ROOT);
    long unitMillis =
        unit.equals("ms")
            ? 1
            : unit.startsWith("s") ? 1000 : unit.startsWith("m") ? 60_000 : 3_600_000;
    long millis =
        new BigDecimal(typed.group(1)).multiply(BigDecimal.valueOf(unitMillis)).longValue();
    return millis > 0 ? Optional.of(Duration.ofMillis(millis)) : Optional.empty();
  }

  /** {@code 61 ms} below a second, else {@code 1.5 s}. {@link #parse} reads both. */
  public static String format(Duration duration) {
    long millis = duration.toMillis();
    if (millis < 1000) {
      return millis + " ms";
    }
    return BigDecimal.valueOf(millis, 3)
            .setScale(2, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString()
        + " s";
  }
}
