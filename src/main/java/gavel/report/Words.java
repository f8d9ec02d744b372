package gavel.report;

import gavel.base.Decimals;
import gavel.base.Durations;
import gavel.base.Limits;
import gavel.base.SafeText;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.HandMark;
import gavel.judge.result.Evidence;
import gavel.judge.result.GradeResult;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.problem.Group;
import gavel.problem.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The phrases that every report shares, so that all of them say the same. Each is escaped. */
public final class Words {
  /** Said wherever a judge error is shown. */
  public static final String NOT_YOUR_FAULT =
      "This is a fault of the grader, not of the submission, so no score is given.";

  public static final String HIDDEN = "This test is hidden, so its input and output are not shown.";
  public static final String ADVICE = "This extra test changes neither the verdict nor the score.";

  public static final String ONLY_THE_SCORE = "This test changes the score, but not the verdict.";

  private static final String WITHHELD = "not shown yet";

  private static final int LONGEST_LINE = 400;

  private Words() {}

  /** Untrusted text as one line of a readable length. */
  public static String line(String untrusted) {
    return SafeText.escapeLine(clip(untrusted, LONGEST_LINE));
  }

  /** Shortens a text without splitting a character, and marks the cut with dots. */
  public static String clip(String text, int characters) {
    return text.codePointCount(0, text.length()) <= characters
        ? text
        : text.substring(0, text.offsetByCodePoints(0, characters)) + "...";
  }

  /** {@code 1 test}, {@code 2 tests}. */
  public static String count(long amount, String noun) {
    return amount + " " + noun + (amount == 1 ? "" : "s");
  }

  /** {@code 75/100}, or {@code no score}. */
  public static String score(Optional<BigDecimal> score, BigDecimal maximum) {
    return score
        .map(value -> Decimals.plain(value) + "/" + Decimals.plain(maximum))
        .orElse("no score");
  }

  public static String score(AssignmentResult result) {
    return result.isWithheld()
        ? WITHHELD
        : score(result.score(), result.maxScore(), result.tasks());
  }

  /** Without the maximum if one of the problems has none. */
  static String score(
      Optional<BigDecimal> score, BigDecimal maximum, List<SubmissionResult> tasks) {
    return score
        .filter(any -> tasks.stream().anyMatch(SubmissionResult::hasNoMaximum))
        .map(Decimals::plain)
        .orElse(score(score, maximum));
  }

  public static String score(SubmissionResult task) {
    return task.isWithheld() ? WITHHELD : score(task.points(), task.weight(), List.of(task));
  }

  /** For every report whose score leaves these marks out. Empty if there are none. */
  public static Optional<String> marksToCome(List<HandMark> marks) {
    return Optional.of(marks)
        .filter(some -> !some.isEmpty())
        .map(
            some ->
                some.stream()
                    .map(
                        mark ->
                            line(mark.name()) + " (up to " + Decimals.points(mark.maxScore()) + ")")
                    .collect(
                        Collectors.joining(", ", "Staff add marks by hand to this score: ", ".")));
  }

  /** The verdict in words, or why there is none. */
  public static String outcome(SubmissionResult task) {
    if (task.isWithheld() && task.is(Verdict.AC)) {
      return "no failure shown";
    }
    return task instanceof SubmissionResult.Graded graded
        ? graded.result().verdict().words()
        : task.status().label();
  }

  /** {@code 30 of 40 tests passed}, of those that count. */
  public static String tally(GradeResult result) {
    String hidden = count(result.withheld(), "hidden test") + " not shown yet";
    return result.withheld() == 0
        ? tally(result.tests())
        : result.tests().isEmpty() ? hidden : tally(result.tests()) + "; " + hidden;
  }

  static String tally(List<TestResult> tests) {
    List<TestResult> counted = tests.stream().filter(TestResult::counted).toList();
    long passed = counted.stream().filter(test -> test.verdict() == Verdict.AC).count();
    long skipped = counted.stream().filter(test -> test.verdict() == Verdict.SKIPPED).count();
    if (skipped == counted.size()) {
      return "no test ran";
    }
    return passed
        + " of "
        + count(counted.size(), "test")
        + " passed"
        + (skipped > 0 ? ", " + skipped + " skipped" : "");
  }

  /** {@code large: 60 points, all or nothing, hidden}. */
  public static String group(Group group, boolean counted) {
    return group(group, counted, group.points());
  }

  /** With the {@code points} that it is worth in an assignment. */
  static String group(Group group, boolean counted, BigDecimal points) {
    List<String> traits = new ArrayList<>();
    if (!counted) {
      traits.add("advice only");
    } else if (group.points().signum() > 0) {
      traits.add(Decimals.points(points));
      if (group.allOrNothing()) {
        traits.add("all or nothing");
      }
    }
    if (!group.needs().isEmpty()) {
      traits.add("needs " + line(String.join(" and ", group.needs())));
    }
    if (group.hidden() && !group.name().equalsIgnoreCase("hidden")) {
      traits.add("hidden");
    }
    return line(group.name()) + (traits.isEmpty() ? "" : " (" + String.join(", ", traits) + ")");
  }

  public static String limits(Limits limits) {
    return Durations.format(limits.time()) + " of CPU time, " + limits.memory() + " of memory";
  }

  /** A test that only scores has findings, where another has a wrong answer. */
  public static String verdict(TestResult test) {
    return test.verdict() == Verdict.WA && (test.onlyScores() || !test.remarks().isEmpty())
        ? "findings"
        : test.verdict().words();
  }

  /** Without its file and line. */
  static String remark(Evidence.Remark remark) {
    return line((remark.column() > 0 ? "column " + remark.column() + ": " : "") + remark.message());
  }

  /** Its name, with the score that the checker gave it. */
  public static String test(TestResult test) {
    return line(test.name())
        + test.outcome().award().map(award -> " (" + award.describe() + ")").orElse("");
  }
}
