package gavel.base;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/**
 * A date and a time as a person typed them, with a zone if they gave one.
 *
 * @param last the last second that is meant: "23:59" lasts to 23:59:59, and so does a day alone
 */
public record Moment(LocalDateTime last, Optional<ZoneId> zone) {
  public static final String EXAMPLE = "2027-01-15 23:59 Europe/Berlin";

  /** "Anywhere on Earth" is the last zone in which a day ends. Nobody lives in it. */
  public static final ZoneOffset ANYWHERE_ON_EARTH = ZoneOffset.ofHours(-12);

  private static final Pattern TYPED =
      Pattern.compile(
          "(?i)(?:(?<weekday>(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)\\.?,? )?"
              + "(?<date>\\d{1,4}[-/.] ?\\d\\d?[-/.] ?\\d{1,4}\\.?"
              + "|\\d\\d?(?:st|nd|rd|th|\\.)?[ -][a-z]+\\.?,?[ -]\\d{4}"
              + "|[a-z]+\\.? \\d\\d?(?:st|nd|rd|th)?,? \\d{4})"
              + "(?:(?:T|,? (?:at )?)(?<hour>\\d\\d?)(?=:| ?[ap]\\.? ?m\\b)"
              + "(?::(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:\\.\\d+)?)?)?"
              + "(?: ?(?<half>[ap])\\.? ?m\\b\\.?)?)?"
              + "(?: ?(?<offset>(?:UTC|GMT)?[+-]\\d\\d?(?::?\\d\\d)?|Z|UTC|GMT|AoE))?"
              + "(?: ?[\\[(]?(?<region>[a-z]+/[\\w/+-]+)[\\])]?)?");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final int MONTHS_IN_A_YEAR = 12;

  /**
   * Reads 2027-01-15T23:59+01:00, "2027-01-15 23:59 Europe/Berlin" or "Friday, 15 January 2027,
   * 11:59 PM". Empty if any part of the text is not understood, contradicts another, or could mean
   * two things.
   */
  public static Optional<Moment> parse(String typed) {
    return parse(typed, false);
  }

  /** For the time at which something begins: "09:00" is 09:00:00, and a day alone is its start. */
  public static Optional<Moment> parseStart(String typed) {
    return parse(typed, true);
  }

  private static Optional<Moment> parse(String typed, boolean isAStart) {
    Matcher parts = TYPED.matcher(typed.replaceAll("\\h+", " ").strip());
    if (!parts.matches()) {
      return Optional.empty();
    }
    try {
      LocalDate day = date(parts.group("date"));
      String weekday = parts.group("weekday");
      require(weekday == null || Strings.CI.startsWith(day.getDayOfWeek().name(), weekday));
      LocalDateTime last = day.atTime(time(parts, isAStart));
      return Optional.of(new Moment(last, zone(parts, last)));
    } catch (DateTimeException unclear) {
      return Optional.empty();
    }
  }

  /** Where the clocks go back and show this time twice, the second is meant. */
  public ZonedDateTime in(ZoneId assumed) {
    return last.atZone(zone.orElse(assumed)).withLaterOffsetAtOverlap();
  }

  /** For people. {@link #parse} reads it. */
  public static String format(ZonedDateTime time) {
    return DateTimeFormatter.ofPattern(
            time.getSecond() == 0 ? "uuuu-MM-dd HH:mm xxx" : "uuuu-MM-dd HH:mm:ss xxx", Locale.ROOT)
        .format(time);
  }

  private static LocalDate date(String text) {
    List<String> digits = NUMBER.matcher(text).results().map(MatchResult::group).toList();
    List<Integer> numbers = digits.stream().map(Integer::valueOf).toList();
    int first = numbers.get(0);
    int second = numbers.get(1);
    if (numbers.size() == 2) {
      String word = text.replaceAll("(?i)\\d+(st|nd|rd|th)?|\\W", "");
      List<Month> months =
          Stream.of(Month.values())
              .filter(month -> Strings.CI.startsWith(month.name(), word))
              .toList();
      require(word.length() >= 3 && !months.isEmpty());
      return LocalDate.of(second, months.get(0), first);
    }
    if (digits.get(0).length() == 4) {
      return LocalDate.of(first, second, numbers.get(2));
    }
    boolean dayFirst = first > MONTHS_IN_A_YEAR || first == second || text.contains(".");
    require(digits.get(2).length() == 4 && (dayFirst || second > MONTHS_IN_A_YEAR));
    return LocalDate.of(numbers.get(2), dayFirst ? second : first, dayFirst ? first : second);
  }

  private static LocalTime time(Matcher parts, boolean isAStart) {
    int hour = number(parts, "hour", isAStart ? 0 : 24);
    int minute = number(parts, "minute", 0);
    String half = parts.group("half");
    if (half != null) {
      boolean isAfternoon = half.equalsIgnoreCase("p");
      require(hour <= 12 || (isAfternoon && hour < 24));
      hour = hour % 12 + (isAfternoon ? 12 : 0);
    }
    return hour == 24 && minute == 0 && number(parts, "second", 0) == 0
        ? LocalTime.of(23, 59, 59)
        : LocalTime.of(hour, minute, number(parts, "second", isAStart ? 0 : 59));
  }

  private static Optional<ZoneId> zone(Matcher parts, LocalDateTime time) {
    Optional<ZoneId> offset =
        Optional.ofNullable(parts.group("offset"))
            .map(text -> text.toUpperCase(Locale.ROOT).replaceFirst("([+-])(\\d:)", "$10$2"))
            .map(text -> text.equals("AOE") ? ANYWHERE_ON_EARTH : ZoneId.of(text).normalized());
    Optional<ZoneId> region = Optional.ofNullable(parts.group("region")).map(ZoneId::of);
    require(
        offset.isEmpty()
            || region.isEmpty()
            || region.get().getRules().isValidOffset(time, time.atZone(offset.get()).getOffset()));
    return region.or(() -> offset);
  }

  private static int number(Matcher parts, String group, int absent) {
    return parts.group(group) == null ? absent : Integer.parseInt(parts.group(group));
  }

  private static void require(boolean isClear) {
    if (!isClear) {
      throw new DateTimeException("the date is unclear");
    }
  }
}
