package gavel.report.classroom;

import gavel.base.Decimals;
import gavel.course.marks.ClassMarks;
import gavel.course.marks.StudentMarks;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The scores of the students whose work was graded, lowest first.
 *
 * @param maxScore full marks
 * @param testsOnly whether these are the tests' scores, as some final marks await a mark by hand
 */
public record Scores(List<BigDecimal> values, BigDecimal maxScore, boolean testsOnly) {
  private static final int BANDS = 10;

  /** One bar of the distribution; {@code height} is a percentage of the tallest. */
  public record Band(String label, String words, long count, long height) {}

  static Scores of(ClassMarks marks) {
    boolean testsOnly = marks.awaitingMarks() > 0;
    return new Scores(
        marks.students().stream()
            .flatMap(student -> counted(student, testsOnly).stream())
            .sorted()
            .toList(),
        testsOnly ? marks.plan().maxTestScore() : marks.plan().maxScore(),
        testsOnly);
  }

  /** A zero for handing in nothing says nothing about the problem, so it is left out. */
  private static Optional<BigDecimal> counted(StudentMarks student, boolean testsOnly) {
    return (testsOnly ? student.testScore() : student.score())
        .filter(any -> student.hasGradedWork());
  }

  public String mean() {
    return average(values);
  }

  public String median() {
    return average(
        values.subList(
            Math.max(0, values.size() - 1) / 2, Math.min(values.size(), values.size() / 2 + 1)));
  }

  public long fullMarks() {
    return values.stream().filter(score -> score.compareTo(maxScore) >= 0).count();
  }

  /** Tenths of full marks, each from its label up, and then full marks alone. */
  public List<Band> bands() {
    long[] counts = new long[BANDS + 1];
    values.forEach(score -> counts[band(score)]++);
    long tallest = Math.max(1, Arrays.stream(counts).max().orElse(0));
    return IntStream.rangeClosed(0, BANDS)
        .mapToObj(
            band ->
                new Band(
                    tenths(band) + (band < BANDS ? "–" : ""),
                    band < BANDS ? tenths(band) + " to under " + tenths(band + 1) : "full marks",
                    counts[band],
                    100 * counts[band] / tallest))
        .toList();
  }

  private String tenths(int count) {
    return Decimals.plain(maxScore.multiply(BigDecimal.valueOf(count, 1)));
  }

  /** Empty if the student's score is not among these. */
  Optional<Integer> band(StudentMarks student) {
    return counted(student, testsOnly).map(this::band);
  }

  private int band(BigDecimal score) {
    return score.compareTo(maxScore) >= 0
        ? BANDS
        : score.signum() < 0
            ? 0
            : score.multiply(BigDecimal.valueOf(BANDS)).divideToIntegralValue(maxScore).intValue();
  }

  private static String average(List<BigDecimal> scores) {
    if (scores.isEmpty()) {
      return "-";
    }
    BigDecimal sum = scores.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    return Decimals.plain(sum.divide(BigDecimal.valueOf(scores.size()), 1, RoundingMode.HALF_UP));
  }
}
