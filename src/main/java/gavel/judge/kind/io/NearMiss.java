package gavel.judge.kind.io;

import gavel.base.store.Data;
import gavel.judge.checker.Checkers;
import gavel.problem.Checking;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The ways in which an output can be right but for one thing. */
enum NearMiss {
  CASE("the output is right but for letter case"),
  ROUNDING("the output is right but for rounding; print as many decimals as the answer has"),
  PROMPTS("the answer is there, but so is other text; print no prompts, labels or debugging lines");

  private static final Pattern DECIMAL = Pattern.compile("-?\\d{1,30}(\\.\\d{1,30})?");
  private static final Pattern PROSE =
      Pattern.compile("\\p{L}+[^\\p{L}\\n]*[:?=>]|\\p{L}{2} +\\p{L}{2}");

  private final String hint;

  NearMiss(String hint) {
    this.hint = hint;
  }

  String hint() {
    return hint;
  }

  static Optional<NearMiss> between(String answer, String output) {
    String[] due = StringUtils.split(answer);
    String[] got = StringUtils.split(output);
    if (due.length == 0 || Arrays.equals(due, got)) {
      return Optional.empty();
    }
    if (due.length == got.length
        && IntStream.range(0, due.length).allMatch(i -> due[i].equalsIgnoreCase(got[i]))) {
      return Optional.of(CASE);
    }
    if (due.length == got.length
        && IntStream.range(0, due.length)
            .allMatch(i -> due[i].equals(got[i]) || roundsTo(due[i], got[i]))) {
      return Optional.of(ROUNDING);
    }
    return Optional.of(PROMPTS)
        .filter(
            miss ->
                PROSE.matcher(beside(answer, output)).find()
                    && Checkers.builtIn(new Checking.Contains(Optional.empty()))
                        .check(Data.EMPTY, Data.of(answer), Data.of(output))
                        .isEmpty());
  }

  /** The output's lines that say something which the answer does not. */
  private static String beside(String answer, String output) {
    Set<String> words = Set.copyOf(List.of(answer.split("\\P{L}+", -1)));
    return output
        .lines()
        .filter(
            line ->
                Stream.of(line.split("\\P{L}+"))
                    .anyMatch(word -> !word.isEmpty() && !words.contains(word)))
        .collect(Collectors.joining("\n"));
  }

  /** Whether the longer of two numbers gives the other when it is rounded. */
  private static boolean roundsTo(String one, String other) {
    if (!DECIMAL.matcher(one).matches() || !DECIMAL.matcher(other).matches()) {
      return false;
    }
    BigDecimal first = new BigDecimal(one);
    BigDecimal second = new BigDecimal(other);
    int scale = Math.min(first.scale(), second.scale());
    return first.scale() != second.scale()
        && Stream.of(RoundingMode.HALF_UP, RoundingMode.HALF_EVEN)
            .anyMatch(
                mode -> first.setScale(scale, mode).compareTo(second.setScale(scale, mode)) == 0);
  }
}
