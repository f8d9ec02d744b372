package gavel.course.download;

import gavel.base.Moment;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a time that a learning platform wrote in the language of its course. The names of months
 * and weekdays are the JDK's.
 */
public final class PlatformTime {
  private static final List<Locale> LANGUAGES =
      Stream.of(
              "de fr es it pt nl sv nb da fi pl cs sk sl hr ru uk tr el ca id hu ro ko ja zh"
                  .split(" "))
          .map(Locale::forLanguageTag)
          .toList();
  private static final Pattern TIME =
      Pattern.compile(
          "(?<!\\d)(?<hour>\\d\\d?)(?:[:h]|\\.(?=\\d\\d\\D*$))(?<minute>\\d\\d)(?!\\d)");

  /** With a sign after each number, as in 2027年1月15日. */
  private static final Pattern EAST_ASIAN_DATE =
      Pattern.compile("(\\d{4}) ?[年년] ?(\\d\\d?) ?[月월] ?(\\d\\d?)");

  private static final Pattern DAY_AND_YEAR =
      Pattern.compile("\\D*(?:(\\d\\d?)\\D+(\\d{4})|(\\d{4})\\D+(\\d\\d?))\\D*");

  private PlatformTime() {}

  /** Empty if it is no time, or if two languages read it differently. */
  public static Optional<LocalDateTime> parse(String text) {
    String plain = text.replaceAll("\\h+", " ").toLowerCase(Locale.ROOT);
    Matcher time = TIME.matcher(plain);
    if (!time.find()) {
      return Optional.empty();
    }
    return Moment.parse(text)
        .filter(moment -> moment.zone().isEmpty())
        .map(moment -> moment.last().truncatedTo(ChronoUnit.MINUTES))
        .or(() -> translated(plain.replace(time.group(), " "), time));
  }

  private static Optional<LocalDateTime> translated(String words, Matcher time) {
    Set<LocalDateTime> readings = new HashSet<>();
    Set<LocalDateTime> withTheirWeekday = new HashSet<>();
    for (Locale language : LANGUAGES) {
      try {
        for (LocalDate day : dates(words, language)) {
          LocalDateTime reading =
              day.atTime(hour(words, time), Integer.parseInt(time.group("minute")));
          readings.add(reading);
          if (has(words, day.getDayOfWeek().getDisplayName(TextStyle.FULL, language))) {
            withTheirWeekday.add(reading);
          }
        }
      } catch (DateTimeException noSuchDay) {
        // Another language may read it: "listopad" is October in Croatian and November in Polish.
      }
    }
    Set<LocalDateTime> likeliest = withTheirWeekday.isEmpty() ? readings : withTheirWeekday;
    return likeliest.stream().findFirst().filter(only -> likeliest.size() == 1);
  }

  private static List<LocalDate> dates(String words, Locale language) {
    Matcher signed = EAST_ASIAN_DATE.matcher(words);
    if (signed.find()) {
      return List.of(LocalDate.of(number(signed, 1), number(signed, 2), number(signed, 3)));
    }
    Matcher numbers = DAY_AND_YEAR.matcher(words);
    if (!numbers.matches()) {
      return List.of();
    }
    boolean isYearFirst = numbers.group(3) != null;
    // A weekday's short name, such as "mar.", may be a month's too.
    String afterWeekday = words.replaceFirst("^\\p{L}+\\.?,", "");
    return Stream.of(Month.values())
        .filter(
            month ->
                Stream.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)
                    .anyMatch(style -> has(afterWeekday, month.getDisplayName(style, language))))
        .map(
            month ->
                LocalDate.of(
                    number(numbers, isYearFirst ? 3 : 2),
                    month,
                    number(numbers, isYearFirst ? 4 : 1)))
        .toList();
  }

  private static int hour(String words, Matcher time) {
    int hour = Integer.parseInt(time.group("hour"));
    if (words.matches(".*(\\bp\\.? ?m\\b|오후|午後|下午|ös\\b|μ\\.?μ).*")) {
      return hour % 12 + 12;
    }
    return words.matches(".*(\\ba\\.? ?m\\b|오전|午前|上午|öö|π\\.?μ).*") && hour == 12 ? 0 : hour;
  }

  private static boolean has(String words, String name) {
    String word = name.toLowerCase(Locale.ROOT).replaceAll("^(de |d’)|\\.$", "");
    return Pattern.compile("(?<!\\p{L})" + Pattern.quote(word) + "(?!\\p{L})")
        .matcher(words)
        .find();
  }

  private static int number(Matcher parts, int group) {
    return Integer.parseInt(parts.group(group));
  }
}
