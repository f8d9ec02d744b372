package gavel.core;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A date and a time as a person or a platform wrote them, with a zone if they gave one. */
public record Moment(LocalDateTime local, Optional<ZoneId> zone) {
  public static final String EXAMPLE = "2027-01-15T23:59+01:00";

  private static final Pattern TIME =
      Pattern.compile(
          "(?i)(?<![\\d+:-])(?<early>오전|오후)? ?(?<hour>\\d{1,2})[:h](?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:\\.\\d+)?)? ?(?:(?<half>[ap])\\.? ?m\\b\\.?)?"
              + " ?(?<zone>(?:UTC|GMT)?[+-]\\d\\d?(?::?\\d\\d)?|Z\\b|UTC|GMT)? ?\\[?(?<region>\\w+/[\\w/+-]+)?]?");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
  private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}]+");
  private static final Lazy<Map<String, Integer>> ENGLISH_MONTHS =
      new Lazy<>(() -> months(Stream.of(Locale.ENGLISH)));
  private static final Lazy<Map<String, Integer>> MONTHS =
      new Lazy<>(
          () ->
              months(
                  Stream.of(
                          "de fr es it pt nl sv nb da fi pl cs ru uk tr el ca id hu ro".split(" "))
                      .map(Locale::forLanguageTag)));
  private static final int MONTHS_IN_A_YEAR = 12;

  /**
   * Reads 2027-01-15T23:59+01:00, "2027-01-15 23:59 Europe/Berlin" or "Friday, 15 January 2027,
   * 11:59 PM". A day alone lasts to its end. Empty if it is none, or if day and month cannot be
   * told apart.
   */
  public static Optional<Moment> parse(String typed) {
    String text = typed.replaceAll("\\h+", " ").replaceFirst("(?<=\\d)[Tt](?=\\d)", " ");
    Matcher time = TIME.matcher(text);
    try {
      if (!time.find()) {
        // Anything after the day would be a time that is not understood.
        return date(text)
            .filter(day -> text.matches(".*[\\d일.] ?"))
            .map(day -> new Moment(day.atTime(23, 59, 59), Optional.empty()));
      }
      // An abbreviation such as EST means different zones to different people.
      if (text.substring(time.end()).matches(" ?[A-Z]{3,4}\\b.*")) {
        return Optional.empty();
      }
      Optional<ZoneId> zone =
          Optional.ofNullable(time.group("region"))
              .or(() -> Optional.ofNullable(time.group("zone")))
              .map(ZoneId::of);
      return date(text.substring(0, time.start()) + " " + text.substring(time.end()))
          .map(day -> new Moment(day.atTime(timeOf(time)), zone));
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }

  public ZonedDateTime in(ZoneId assumed) {
    return local.atZone(zone.orElse(assumed));
  }

  /** For people. {@link #parse} reads it. */
  public static String format(ZonedDateTime time) {
    return DateTimeFormatter.ofPattern(
            time.getSecond() == 0 ? "uuuu-MM-dd HH:mm xxx" : "uuuu-MM-dd HH:mm:ss xxx", Locale.ROOT)
        .format(time);
  }

  private static LocalTime timeOf(Matcher time) {
    int hour = Integer.parseInt(time.group("hour"));
    String half =
        Objects.requireNonNullElse(time.group("half"), Objects.toString(time.group("early"), ""));
    return LocalTime.of(
        half.isEmpty() || hour > 12 ? hour : hour % 12 + (half.matches("[pP]|오후") ? 12 : 0),
        Integer.parseInt(time.group("minute")),
        Integer.parseInt(Objects.toString(time.group("second"), "0")));
  }

  private static Optional<LocalDate> date(String text) {
    List<Integer> numbers =
        NUMBER.matcher(text).results().map(found -> Integer.valueOf(found.group())).toList();
    if (numbers.stream().filter(number -> number > 1000).count() != 1) {
      return Optional.empty();
    }
    if (numbers.size() == 2) {
      return month(text)
          .map(month -> LocalDate.of(Collections.max(numbers), month, Collections.min(numbers)));
    }
    if (numbers.size() != 3) {
      return Optional.empty();
    }
    int first = numbers.get(0);
    int second = numbers.get(1);
    int last = numbers.get(2);
    if (first > 1000) {
      return Optional.of(LocalDate.of(first, second, last));
    }
    boolean dayFirst =
        first > MONTHS_IN_A_YEAR || first == second || text.matches(".*\\d\\. ?\\d+\\..*");
    return dayFirst
        ? Optional.of(LocalDate.of(last, second, first))
        : second > MONTHS_IN_A_YEAR
            ? Optional.of(LocalDate.of(last, first, second))
            : Optional.empty();
  }

  /** By the last word that names one, as a weekday's short name may too. */
  private static Optional<Integer> month(String text) {
    List<String> words =
        new ArrayList<>(
            WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group).toList());
    Collections.reverse(words);
    return words.stream()
        .flatMap(
            word ->
                Stream.ofNullable(
                    ENGLISH_MONTHS.get().containsKey(word)
                        ? ENGLISH_MONTHS.get().get(word)
                        : MONTHS.get().get(word)))
        .findFirst();
  }

  private static Map<String, Integer> months(Stream<Locale> locales) {
    Map<String, Integer> months = new HashMap<>();
    locales.forEach(
        locale -> {
          for (Month month : Month.values()) {
            for (TextStyle style :
                List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)) {
              months.putIfAbsent(
                  month
                      .getDisplayName(style, locale)
                      .toLowerCase(Locale.ROOT)
                      .replaceAll("^(de |d’)|\\.$", ""),
                  month.getValue());
            }
          }
        });
    return months;
  }
}
