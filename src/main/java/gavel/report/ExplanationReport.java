package gavel.report;

import gavel.author.explain.Explanation;
import gavel.author.explain.Explanation.Growth;
import gavel.author.explain.Explanation.Place;
import gavel.base.Json;
import gavel.base.SafeText;
import gavel.problem.Verdict;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Where a program's mistake is, in words and as JSON. It shows the fix if it is given one. */
public record ExplanationReport(Explanation explanation) {
  /** What was found, as plain sentences that are not escaped. */
  public List<String> sentences() {
    Optional<String> growth =
        explanation
            .growth()
            .map(ExplanationReport::growth)
            .or(
                () ->
                    explanation
                        .whyNoGrowth()
                        .map("gavel cannot say how the time grows, because %s."::formatted));
    return Stream.concat(Stream.of(search()), growth.stream()).toList();
  }

  public String text(Ink ink) {
    Verdict verdict = explanation.verdict();
    Finding.Kind kind = verdict == Verdict.AC ? Finding.Kind.PASSED : Finding.Kind.FAILED;
    return ink.as(kind, StringUtils.capitalize(verdict.words()) + " (" + verdict + ")")
        + "\n"
        + sentences().stream()
            .map(one -> SafeText.escapeLine(one) + "\n")
            .collect(Collectors.joining())
        + explanation.fix().map(diff -> "\n" + indented(diff)).orElse("");
  }

  /** No line of a program may start a line of a log, where it could pass for a CI command. */
  private static String indented(String diff) {
    return SafeText.escape(diff.replaceAll("\r(?=\n)|\uFEFF", ""))
        .lines()
        .map(line -> "  | " + line + "\n")
        .collect(Collectors.joining());
  }

  private String search() {
    return switch (explanation.outcome()) {
      case PROVED -> proved();
      case NOT_FOUND -> "gavel found no small change that makes every test pass.";
      case OUT_OF_TIME ->
          "gavel found no small change that makes every test pass within its time limit.";
      case UNSUPPORTED ->
          "gavel looks for the mistake only in Java, Python, C and C++, in files of up to 40,000 characters.";
      case NOT_NEEDED ->
          explanation.verdict() == Verdict.AC
              ? "Every test passes, so there is no mistake to look for."
              : "The code does not compile. 'gavel grade' shows the compiler's messages.";
    };
  }

  private String proved() {
    List<String> places =
        explanation.places().stream()
            .map(place -> "on line " + place.line() + " of " + place.file() + ", " + place.reason())
            .toList();
    int random = explanation.randomTests();
    return (places.size() == 1 ? "A change " : "Changes ")
        + String.join(", and ", places)
        + (places.size() == 1 ? ", makes" : ", together make")
        + " every test pass"
        + (random == 0
            ? ", but the program may still be wrong on other inputs."
            : ", and " + random + " fresh random ones too.");
  }

  private static String growth(Growth growth) {
    boolean isAField = !growth.measure().contains(" ");
    String n = isAField ? growth.measure() : "n";
    String where = isAField ? "" : ", where n is " + growth.measure();
    String size = String.format(Locale.ROOT, "%s = %,d", n, growth.size());
    if (growth.time().isEmpty()) {
      return "The time grows faster than %s⁴%s, perhaps exponentially, so %s takes too long."
          .formatted(n, where, size);
    }
    String exponent = plain(growth.exponent());
    String power =
        switch (exponent) {
          case "1" -> "";
          case "2" -> "²";
          case "3" -> "³";
          case "4" -> "⁴";
          default -> "^" + exponent;
        };
    return "The time grows about as %s%s%s, so %s would take about %s."
        .formatted(n, power, where, size, roughly(growth.time().get()));
  }

  private static String roughly(Duration time) {
    if (time.toHours() >= 2) {
      return time.toDays() >= 2 ? time.toDays() + " days" : time.toHours() + " hours";
    }
    return time.toMinutes() >= 2
        ? time.toMinutes() + " minutes"
        : plain(time.toMillis() / 1000.0) + " s";
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  public String json() {
    return Json.result(
        json -> {
          json.writeStringField("verdict", explanation.verdict().name());
          json.writeArrayFieldStart("places");
          for (Place place : explanation.places()) {
            json.writeStartObject();
            json.writeStringField("file", place.file());
            json.writeNumberField("line", place.line());
            json.writeStringField("reason", place.reason());
            json.writeEndObject();
          }
          json.writeEndArray();
          json.writeStringField("fix", explanation.fix().orElse(null));
          json.writeObjectField("growth", explanation.growth().map(Growth::exponent).orElse(null));
          json.writeStringField(
              "search", explanation.outcome().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        });
  }
}
