package gavel.problem.shape.guess;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Statistics on what the inputs hold in one cell of a layout: a single value, a list or a text. */
final class CellSurvey {
  final LongSummaryStatistics integers = new LongSummaryStatistics();
  final IntSummaryStatistics decimals = new IntSummaryStatistics();
  final LongSummaryStatistics listLengths = new LongSummaryStatistics();
  final BoundSurvey bounds;
  final WordSurvey spelling;
  final SeriesSurvey patterns = new SeriesSurvey();

  private final Deque<BigDecimal> extremes = new ArrayDeque<>();
  private LongStream.Builder series = LongStream.builder();
  private boolean allIntegers = true;
  private boolean allNumbers = true;
  private double sumInThisInput;
  private double largestSum;

  CellSurvey(List<Integer> visible) {
    bounds = new BoundSurvey(visible);
    spelling = new WordSurvey(visible);
  }

  void seeSingle(String word, long[] cells) {
    long value = see(word, cells);
    sumInThisInput += value == Formula.NO_VALUE ? word.length() : (double) value;
    if (allIntegers) {
      bounds.see(value, value, cells);
    }
  }

  void seeList(List<String> words, long[] cells) {
    LongSummaryStatistics own =
        words.stream().mapToLong(word -> see(word, cells)).summaryStatistics();
    listLengths.accept(words.size());
    if (allIntegers && !words.isEmpty()) {
      bounds.see(own.getMin(), own.getMax(), cells);
    }
    endSeries();
  }

  void seeText(String text, long[] cells) {
    allIntegers = false;
    allNumbers = false;
    spelling.see(text, false, cells);
  }

  private long see(String word, long[] cells) {
    long value = WordLine.integer(word);
    spelling.see(word, value != Formula.NO_VALUE, cells);
    allIntegers &= value != Formula.NO_VALUE;
    if (value != Formula.NO_VALUE) {
      integers.accept(value);
      series.add(value);
      decimals.accept(0);
    } else if (allNumbers && word.contains(".") && WordLine.isNumber(word)) {
      BigDecimal number = new BigDecimal(word);
      decimals.accept(number.scale());
      List<BigDecimal> all = Stream.concat(extremes.stream(), Stream.of(number)).toList();
      extremes.clear();
      extremes.addAll(List.of(Collections.min(all), Collections.max(all)));
    } else {
      allNumbers = false;
    }
    return value;
  }

  void endSeries() {
    patterns.see(series.build().toArray());
    series = LongStream.builder();
  }

  void endInput() {
    largestSum = Math.max(largestSum, sumInThisInput);
    sumInThisInput = 0;
    series = LongStream.builder();
  }

  /** Digits count as a string, not an integer, if an earlier value gives their length. */
  boolean isInteger() {
    return allIntegers
        && (integers.getMin() < 0
            || integers.getCount() < 2
            || spelling
                .length(Set.of())
                .filter(
                    length -> spelling.lengths.getMax() > 2 && length.form() == Formula.Form.NAME)
                .isEmpty());
  }

  boolean isReal() {
    return allNumbers && !allIntegers;
  }

  /** The extreme values, integer or real, in ascending order. */
  List<BigDecimal> extremes() {
    Stream<BigDecimal> whole =
        integers.getCount() == 0
            ? Stream.empty()
            : Stream.of(integers.getMin(), integers.getMax()).map(BigDecimal::valueOf);
    return Stream.concat(extremes.stream(), whole).sorted().toList();
  }

  /** The largest sum, in any one input, of the cell's values or of its words' lengths. */
  long largestSum() {
    return (long) largestSum;
  }
}
