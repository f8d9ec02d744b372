package gavel.author.explain;

import gavel.author.explain.change.Change;
import gavel.author.explain.change.Fix;
import gavel.base.Cancellation;
import gavel.judge.GradeOptions;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.GradeResult;
import gavel.judge.result.TestResult;
import gavel.problem.Verdict;
import gavel.source.Source;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Grades changed programs as any submission is graded. Nothing else can show that a fix works. */
final class Proof {
  private final PreparedProblem problem;
  private final Source source;
  private final List<PreparedTest> order;
  private final Set<String> failed;
  private final Set<String> tooSlow;
  private final Cancellation cancellation;
  private final Map<List<Change>, Boolean> known = new HashMap<>();

  /** The tests that failed in {@code original} are run first. */
  Proof(
      PreparedProblem problem,
      Source source,
      List<PreparedTest> tests,
      GradeResult original,
      Cancellation cancellation) {
    this.problem = problem;
    this.source = source;
    this.cancellation = cancellation;
    failed = named(original, test -> test.outcome().failed());
    tooSlow = named(original, test -> test.verdict() == Verdict.TLE);
    order = new ArrayList<>(tests);
    order.sort(Comparator.comparing(test -> !failed.contains(test.name())));
  }

  boolean holdsFor(Fix fix) {
    return known.computeIfAbsent(fix.changes(), absent -> grade(fix));
  }

  private boolean grade(Fix fix) {
    GradeResult result =
        problem.grade(
            problem.problem().asSubmission(fix.applyTo(source)),
            GradeOptions.DEFAULT
                .with(GradeOptions.Flag.FAIL_FAST)
                .withTests(List.copyOf(order))
                .cancelledBy(cancellation));
    Explainer.requireJudged(result);
    // The test that caught this fix is the likeliest to catch the next.
    result
        .decisiveTest()
        .ifPresent(
            failure ->
                order.sort(Comparator.comparing(test -> !test.name().equals(failure.name()))));
    return result.verdict() == Verdict.AC && !result.isPartlyRight() && isNoLuck(result);
  }

  /**
   * A program that is near its time limit could pass by luck, whatever was changed. One test that
   * is clearly mended rules that out; a right program may need most of its time for the others.
   */
  private boolean isNoLuck(GradeResult result) {
    Duration half = result.limits().time().dividedBy(2);
    return failed.isEmpty()
        || result.tests().stream()
            .filter(test -> failed.contains(test.name()))
            .anyMatch(
                test ->
                    !tooSlow.contains(test.name())
                        || test.usage().stream()
                            .allMatch(used -> used.time().compareTo(half) <= 0));
  }

  static Set<String> named(GradeResult grade, Predicate<TestResult> wanted) {
    return grade.tests().stream().filter(wanted).map(TestResult::name).collect(Collectors.toSet());
  }
}
