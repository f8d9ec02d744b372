package gavel.problem.shape.guess;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Writes the fields of a guessed shape as YAML.
 *
 * @param counts the cells that count something, vertices too
 * @param leastCounts what some of them must be at least
 */
record FieldWriter(
    FieldNames names, Looseness looseness, Set<Integer> counts, Map<Integer, Long> leastCounts) {
  /** Where a cell stands. */
  enum Setting {
    ALONE,
    /** In the only row of a loop, so that its values form a series. */
    SERIES,
    /** In a line that asks about earlier data. */
    QUERY
  }

  /** Such as {@code n: 1..10}. */
  String single(int cell, CellSurvey seen, Block.Row row, Setting setting, String usualName) {
    if (!seen.isInteger()) {
      String keys = String.join(", ", otherValues(seen, false));
      String name = names.give(cell, seen.isReal() ? "xyz" : "sc");
      names.forget(cell);
      return name + ": {" + keys + "}";
    }
    String name = names.give(cell, usualName);
    Limited range = range(cell, name, seen, row, setting);
    Optional<String> pattern =
        setting == Setting.SERIES && !range.byItsOwnLine()
            ? pattern(name, seen.patterns)
            : Optional.empty();
    return name
        + ": "
        + pattern
            .map(demand -> "{values: " + range.text() + ", " + demand + "}")
            .orElse(range.text());
  }

  /** The list or the text that ends a row. */
  String tail(RowSurvey survey) {
    Block.Row row = survey.row;
    CellSurvey seen = survey.tail();
    String name =
        names.give(
            row.tailCell(),
            row.tail() == Block.Tail.TEXT
                ? "s"
                : seen.patterns.permutation().isPresent() ? "pq" : "abcd");
    names.forget(row.tailCell());
    if (row.tail() == Block.Tail.TEXT) {
      return "%s: {text: %s, alphabet: %s%s}"
          .formatted(
              name,
              lengthOf(seen.spelling),
              quoted(seen.spelling.alphabet(false)),
              seen.spelling.hasOddSpaces() ? ", spaces: any" : "");
    }
    String length = row.length().map(names::of).orElseGet(() -> range(seen.listLengths));
    if (!seen.isInteger()) {
      return name
          + ": {length: "
          + length
          + ", "
          + String.join(", ", otherValues(seen, true))
          + "}";
    }
    Optional<Long> first =
        seen.patterns
            .permutation()
            .filter(
                any ->
                    row.length().isPresent()
                        && looseness.keeps(
                            Looseness.Stage.LOOSEST,
                            seen.patterns.isFirm(),
                            name + " is a permutation"));
    if (first.isPresent()) {
      return name + ": {permutation: " + (first.get() == 1 ? length : "0.." + length + "-1") + "}";
    }
    return "%s: {length: %s, values: %s%s}"
        .formatted(
            name,
            length,
            range(row.tailCell(), name, seen, row, Setting.SERIES).text(),
            pattern(name, seen.patterns).map(demand -> ", " + demand).orElse(""));
  }

  /** The keys of a grid of integers. */
  String cells(RowSurvey survey) {
    return "values: "
        + range(survey.row.tailCell(), "the grid", survey.tail(), survey.row, Setting.SERIES)
            .text();
  }

  /** The keys of a grid of letters. */
  String letters(WordSurvey seen) {
    List<String> keys = new ArrayList<>(List.of("alphabet: " + quoted(seen.alphabet(true))));
    seen.weight()
        .ifPresent(
            weight ->
                keys.add(
                    "weights: {"
                        + quoted(weight.getKey().toString())
                        + ": "
                        + weight.getValue()
                        + "}"));
    List<String> once =
        seen.uniqueLetters().stream()
            .filter(
                letter ->
                    (!Character.isLowerCase(letter) && letter != '#' && letter != '.')
                        || looseness.keeps(
                            Looseness.Stage.LOOSEST, false, "a grid has one " + letter))
            .map(letter -> quoted(letter.toString()) + ": 1")
            .toList();
    if (!once.isEmpty()) {
      keys.add("count: {" + String.join(", ", once) + "}");
    }
    return String.join(", ", keys);
  }

  private Optional<String> pattern(String name, SeriesSurvey seen) {
    if (seen.order().isPresent()
        && looseness.keeps(
            Looseness.Stage.LOOSE, seen.isFirm(), name + " is " + seen.order().get())) {
      return Optional.of("order: " + seen.order().get());
    }
    Looseness.Stage droppedAt =
        seen.permutation().isPresent() ? Looseness.Stage.LOOSEST : Looseness.Stage.LOOSE;
    return Optional.of("distinct: true")
        .filter(
            any ->
                seen.isDistinct()
                    && looseness.keeps(
                        droppedAt,
                        seen.isFirm() && seen.permutation().isPresent(),
                        "the values of " + name + " differ"));
  }

  private List<String> otherValues(CellSurvey seen, boolean inAList) {
    if (seen.isReal()) {
      List<BigDecimal> extremes = seen.extremes();
      return List.of(
          "values: "
              + extremes.get(0).min(BigDecimal.ONE).toPlainString()
              + ".."
              + extremes.get(extremes.size() - 1).toPlainString(),
          "decimals: " + range(seen.decimals.getMin(), seen.decimals.getMax()));
    }
    WordSurvey spelling = seen.spelling;
    Optional<Set<String>> words =
        spelling
            .vocabulary()
            .filter(
                any -> spelling.length(counts).isEmpty() && spelling.alphabet(false).length() > 2);
    if (inAList || words.isPresent()) {
      return List.of(
          "words: ["
              + spelling.words().stream().map(FieldWriter::quoted).collect(Collectors.joining(", "))
              + "]");
    }
    String alphabet = "alphabet: " + quoted(spelling.alphabet(false));
    return spelling.lengths.getMax() == 1 && spelling.length(counts).isEmpty()
        ? List.of(alphabet)
        : List.of("length: " + lengthOf(spelling), alphabet);
  }

  private String lengthOf(WordSurvey seen) {
    boolean isFixed = seen.lengths.getMin() == seen.lengths.getMax() && seen.lengths.getCount() > 2;
    return seen.length(counts)
        .filter(names::knows)
        .map(names::of)
        .orElseGet(() -> isFixed ? Long.toString(seen.lengths.getMax()) : range(seen.lengths));
  }

  /** A range, and whether it depends on a value of the same line. */
  private record Limited(String text, boolean byItsOwnLine) {}

  /**
   * A query's bounds are kept in every guess, because an index beyond the data would be illegal.
   */
  private Limited range(int cell, String name, CellSurvey seen, Block.Row row, Setting setting) {
    boolean isCount = counts.contains(cell);
    Predicate<Formula> isOwn = bound -> bound.second() >= row.cell();
    Predicate<Formula> isPlain =
        bound ->
            bound.form() == Formula.Form.NAME
                || (bound.form() == Formula.Form.LESS_ONE && seen.integers.getMin() == 0)
                || looseness.hasManyInputs();
    Optional<Formula> index =
        seen.bounds.upper(
            bound ->
                names.knows(bound)
                    && isPlain.test(bound)
                    && !isCount
                    && counts.containsAll(bound.cells())
                    && !isOwn.test(bound));
    Optional<Formula> high =
        index
            .or(
                () ->
                    seen.bounds.upper(
                        bound ->
                            names.knows(bound)
                                && isPlain.test(bound)
                                && (!isCount || looseness.hasManyInputs())
                                && (looseness.hasManyInputs() || setting == Setting.ALONE)))
            .filter(
                bound ->
                    looseness.keeps(
                        Looseness.Stage.LOOSEST,
                        setting == Setting.QUERY,
                        name + " is at most " + names.of(bound)));
    Optional<Formula> low =
        seen.bounds
            .lower(
                bound ->
                    names.knows(bound)
                        && (looseness.hasManyInputs()
                            ? !isCount || isOwn.test(bound)
                            : isOwn.test(bound)
                                && !isCount
                                && bound.form() != Formula.Form.LESS_ONE))
            .filter(
                bound ->
                    looseness.keeps(
                        Looseness.Stage.LOOSE,
                        setting == Setting.QUERY
                            && index.isPresent()
                            && bound.form() == Formula.Form.NAME,
                        name + " is at least " + names.of(bound)));
    if (low.isEmpty() && setting == Setting.QUERY && index.isPresent()) {
      low =
          seen.bounds.lower(
              bound ->
                  names.knows(bound) && isOwn.test(bound) && bound.form() == Formula.Form.NAME);
    }
    long least =
        Math.min(
            seen.integers.getMin(),
            Math.max(looseness.low(seen.integers), leastCounts.getOrDefault(cell, Long.MIN_VALUE)));
    String most = number(looseness.high(seen.integers));
    String from = low.map(names::of).orElse(number(least));
    String to =
        high.map(
                bound ->
                    bound.form() == Formula.Form.PAIRS || bound.form() == Formula.Form.PRODUCT
                        ? "min(" + names.of(bound) + ", " + most + ")"
                        : names.of(bound))
            .orElse(most);
    String text = from.equals(to) ? from : from + ".." + to;
    return new Limited(
        text.contains(",") ? quoted(text) : text,
        Stream.concat(low.stream(), high.stream()).anyMatch(isOwn));
  }

  String range(LongSummaryStatistics seen) {
    return number(looseness.low(seen))
        + ".."
        + number(Math.max(looseness.low(seen) + 1, looseness.high(seen)));
  }

  private static String range(long low, long high) {
    return low == high ? number(low) : number(low) + ".." + number(high);
  }

  /** Such as 2e5. */
  static String number(long value) {
    String digits = Long.toString(value);
    String start = StringUtils.stripEnd(digits, "0");
    return digits.length() - start.length() >= 4
        ? start + "e" + (digits.length() - start.length())
        : digits;
  }

  static String quoted(String text) {
    return text.matches("\\p{Alnum}[\\p{Alnum}-]*")
        ? text
        : "\"" + StringEscapeUtils.escapeJava(text) + "\"";
  }
}
