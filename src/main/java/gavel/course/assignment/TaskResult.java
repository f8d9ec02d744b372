package gavel.course.assignment;

import gavel.judge.GradeResult;
import gavel.judge.Margin;
import gavel.language.handin.Handin;
import gavel.language.handin.HandinStatus;
import gavel.problem.Verdict;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What came of one student's work on one problem of an assignment. */
public sealed interface TaskResult {
  String problem();

  /** The points that the problem is worth in the assignment. */
  BigDecimal weight();

  /** Its share of the weight, to two decimals; empty when the submission has no score. */
  Optional<BigDecimal> points();

  HandinStatus status();

  /**
   * Why a person should look at a mark that was given: a guess at the program, a close call, a
   * missing module, or code that reaches for its tests. Raw text.
   */
  List<String> doubts();

  boolean is(Verdict verdict);

  /** As a student may see it. */
  TaskResult concealed();

  record Graded(BigDecimal weight, Handin.Found handin, GradeResult result) implements TaskResult {
    @Override
    public String problem() {
      return result.problem();
    }

    @Override
    public Optional<BigDecimal> points() {
      if (result.maxScore().signum() == 0) {
        return result.score().map(score -> is(Verdict.AC) ? weight : BigDecimal.ZERO);
      }
      return result
          .score()
          .map(score -> score.multiply(weight).divide(result.maxScore(), 2, RoundingMode.HALF_UP));
    }

    @Override
    public HandinStatus status() {
      return HandinStatus.GRADED;
    }

    @Override
    public List<String> doubts() {
      List<String> doubts = new ArrayList<>(handin.doubts());
      result
          .suspicions()
          .forEach(
              use -> doubts.add("the code uses " + use + ", which could sway the JUnit tests"));
      result
          .missing()
          .ifPresent(
              what ->
                  doubts.add(
                      "the program needs "
                          + what
                          + ", which this machine and the hand-in both lack; if the course allows it, install it and grade again"));
      if (result.hangsOnACloseCall()) {
        doubts.add(
            "the score hangs on a close call with the time limit: "
                + result.tests().stream()
                    .filter(test -> test.outcome().margin() != Margin.CLEAR)
                    .map(test -> test.name() + " (" + test.verdict() + ")")
                    .collect(Collectors.joining(", ")));
      }
      return doubts;
    }

    @Override
    public boolean is(Verdict verdict) {
      return result.verdict() == verdict;
    }

    @Override
    public TaskResult concealed() {
      return new Graded(weight, handin, result.concealed());
    }
  }

  record Ungraded(String problem, BigDecimal weight, Handin.Unusable handin) implements TaskResult {
    @Override
    public Optional<BigDecimal> points() {
      return Optional.of(BigDecimal.ZERO);
    }

    @Override
    public HandinStatus status() {
      return handin.status();
    }

    @Override
    public List<String> doubts() {
      return List.of();
    }

    @Override
    public boolean is(Verdict verdict) {
      return false;
    }

    @Override
    public TaskResult concealed() {
      return this;
    }
  }
}
