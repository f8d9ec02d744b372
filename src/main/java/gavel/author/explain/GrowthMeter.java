package gavel.author.explain;

import gavel.author.explain.Explanation.Growth;
import gavel.author.explain.screen.Budget;
import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.tools.Inputs;
import gavel.judge.tools.Requests;
import gavel.problem.Invocation;
import gavel.problem.shape.Bound;
import gavel.problem.shape.Shape;
import gavel.run.Program;
import gavel.run.Run;
import gavel.run.Runner;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.function.LongToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Times a slow program on inputs of growing size, and fits a power of the size to the times. */
record GrowthMeter(PreparedProblem problem, Program program, Budget budget) {
  /** A shorter time, beyond that of starting, is mostly noise. */
  private static final double LEAST_SECONDS = 0.03;

  /**
   * A run that takes this long ends the measuring, as the next would take several times as long.
   */
  private static final double ENOUGH_SECONDS = 0.6;

  private static final double STEEPEST_POWER = 4;
  private static final int POINTS = 3;
  private static final int MOST_RUNS = 60;

  /**
   * The time for a number often depends on its divisors, so from this size on it is the longest of
   * a few numbers in a row. For a smaller one, each step may multiply the time.
   */
  private static final int LARGE_NUMBER = 500;

  private static final int NUMBERS_IN_A_ROW = 4;

  /** A way to measure an input, and to get some of about a size. */
  private record Scale(
      String name, ToLongFunction<Data> sizeOf, LongFunction<Stream<Data>> inputs) {}

  /** An estimate, or why there is none, or neither if the program is not too slow. */
  record Reading(Optional<Growth> growth, Optional<String> whyNot) {
    static final Reading NONE = new Reading(Optional.empty(), Optional.empty());

    static Reading none(String why) {
      return new Reading(Optional.empty(), Optional.of(why));
    }
  }

  Reading measure(List<PreparedTest> tooSlow, List<PreparedTest> all) {
    Scale scale = scale(tooSlow.get(0).input(), all);
    long target =
        tooSlow.stream()
            .mapToLong(test -> scale.sizeOf().applyAsLong(test.input()))
            .min()
            .orElseThrow();
    Limits limits = problem.limits(program.source().language());
    NavigableMap<Long, Double> times = times(scale, target, limits);
    double startUp = times.values().stream().min(Double::compare).orElse(0.0);
    // The largest inputs tell most. Starting up varies, so a time must stand well clear of it.
    List<Map.Entry<Long, Double>> points =
        times.descendingMap().entrySet().stream()
            .map(point -> Map.entry(point.getKey(), point.getValue() - startUp))
            .takeWhile(point -> point.getValue() >= Math.max(LEAST_SECONDS, startUp / 2))
            .limit(POINTS)
            .toList();
    if (points.size() < 2) {
      return Reading.none(
          budget.isSpent()
              ? "the search ran out of time"
              : "too few smaller inputs finished and took long enough to time");
    }
    Map.Entry<Long, Double> largest = points.get(0);
    Map.Entry<Long, Double> smallest = points.get(points.size() - 1);
    double slope =
        Math.log(largest.getValue() / smallest.getValue())
            / Math.log((double) largest.getKey() / smallest.getKey());
    double exponent = Math.round(2 * slope) / 2.0;
    LongToDoubleFunction predicted =
        size -> largest.getValue() * Math.pow((double) size / largest.getKey(), exponent);
    double limit = seconds(limits.time());
    if (exponent <= 0 || startUp + predicted.applyAsDouble(target) < limit / 2) {
      return Reading.none("the times on smaller inputs do not account for the slow test");
    }
    // A hidden test's size may be its whole input, so a round number stands in for it.
    long shown =
        tooSlow.stream()
            .filter(test -> !test.group().hidden())
            .mapToLong(test -> scale.sizeOf().applyAsLong(test.input()))
            .min()
            .orElseGet(
                () ->
                    LongStream.iterate(10, size -> 10 * size)
                        .filter(
                            size ->
                                size > Long.MAX_VALUE / 10 || predicted.applyAsDouble(size) > limit)
                        .findFirst()
                        .orElseThrow());
    long millis =
        BigDecimal.valueOf(Math.min(predicted.applyAsDouble(shown), 1e12) * 1000)
            .round(new MathContext(1))
            .longValue();
    return new Reading(
        Optional.of(
            new Growth(
                scale.name(),
                exponent,
                shown,
                Optional.of(Duration.ofMillis(millis)).filter(any -> exponent <= STEEPEST_POWER))),
        Optional.empty());
  }

  /** Doubles the size until a run is long. If one fails, it goes on between the last two sizes. */
  private NavigableMap<Long, Double> times(Scale scale, long target, Limits limits) {
    NavigableMap<Long, Double> times = new TreeMap<>();
    long reached = 0;
    long beyond = target;
    try (Runner runner = program.open(limits)) {
      for (int runs = 0; runs < MOST_RUNS && reached + 1 < beyond && !budget.isSpent(); runs++) {
        double last =
            times.isEmpty() ? 0 : times.lastEntry().getValue() - times.firstEntry().getValue();
        long larger = last < LEAST_SECONDS / 10 ? 2 * reached + 1 : reached + reached / 2 + 1;
        long size = Math.min(larger, (reached + beyond) / 2);
        List<Data> inputs = scale.inputs().apply(size).toList();
        long actual = inputs.stream().mapToLong(scale.sizeOf()).max().orElse(0);
        if (actual > 0 && !times.containsKey(actual)) {
          Optional<Double> time = Optional.of(0.0);
          for (Data input : inputs) {
            time =
                time.flatMap(most -> time(runner, input, limits).map(own -> Math.max(most, own)));
          }
          time.ifPresent(taken -> times.put(actual, taken));
          if (time.isEmpty()) {
            beyond = size;
            // So near a size that was quick, the program is stuck rather than slow.
            if (size - reached <= reached / 8) {
              break;
            }
            continue;
          }
          if (time.get() >= ENOUGH_SECONDS && last >= LEAST_SECONDS) {
            break;
          }
        }
        reached = size;
      }
    }
    return times;
  }

  private Optional<Double> time(Runner runner, Data input, Limits limits) {
    try (Run run =
        problem
            .cores()
            .quietly(
                limits,
                () ->
                    runner.runFresh(
                        Requests.of(Invocation.PLAIN, input, problem.problem().rules().io())))) {
      return Optional.of(seconds(run.usage().time())).filter(any -> run.succeeded());
    }
  }

  private static double seconds(Duration time) {
    return time.toNanos() / 1e9;
  }

  private Scale scale(Data slow, List<PreparedTest> tests) {
    Optional<Scale> byShape = problem.problem().shape().flatMap(shape -> byShape(shape, slow));
    if (byShape.isPresent()) {
      return byShape.get();
    }
    if (number(slow) > 0) {
      return new Scale(
          "the input's number",
          GrowthMeter::number,
          size ->
              LongStream.range(0, size < LARGE_NUMBER ? 1 : NUMBERS_IN_A_ROW)
                  .boxed()
                  .flatMap(less -> legal(Data.of((size - less) + "\n"))));
    }
    Stream<Data> generated =
        IntStream.rangeClosed(1, problem.inputs().canGenerate() ? 10 : 0)
            .takeWhile(step -> !budget.isSpent())
            .mapToObj(
                step -> problem.inputs().generate(1, step * step * Inputs.LARGEST_SIZE / 100));
    NavigableMap<Long, Data> known = new TreeMap<>();
    Stream.concat(tests.stream().map(PreparedTest::input), generated)
        .forEach(input -> known.putIfAbsent(words(input), input));
    return new Scale(
        "the number of words in the input",
        GrowthMeter::words,
        size -> Stream.ofNullable(known.floorEntry(size)).map(Map.Entry::getValue));
  }

  /** Varies the count or the length that is largest in the slow test. */
  private Optional<Scale> byShape(Shape shape, Data slow) {
    return shape.sizesOf(slow.text()).spans().entrySet().stream()
        .max(Comparator.comparingLong(span -> span.getValue().most()))
        .map(Map.Entry::getKey)
        .map(
            name ->
                new Scale(
                    name,
                    input ->
                        Optional.ofNullable(shape.sizesOf(input.text()).spans().get(name))
                            .map(span -> span.most())
                            .orElse(0L),
                    size -> drawn(shape, name.substring(name.lastIndexOf(' ') + 1), size)));
  }

  private Stream<Data> drawn(Shape shape, String field, long size) {
    try {
      Shape narrowed = shape.with(List.of(new Bound(field, size + ".." + size)), false);
      return legal(Data.of(narrowed.generate(1, Inputs.LARGEST_SIZE)));
    } catch (BadInputException | JudgeException noInputOfThatSize) {
      return Stream.empty();
    }
  }

  private Stream<Data> legal(Data input) {
    return Stream.of(input).filter(any -> problem.validation().violation(input).isEmpty());
  }

  /** The value of an input that is one whole number; else 0. */
  private static long number(Data input) {
    String text = input.text().strip();
    return text.matches("\\d{1,18}") ? Long.parseLong(text) : 0;
  }

  private static long words(Data input) {
    return StringUtils.split(input.text()).length;
  }
}
