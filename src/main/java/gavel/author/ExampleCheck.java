package gavel.author;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.judge.GradeOptions;
import gavel.judge.GradeOptions.Flag;
import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.problem.Example;
import gavel.problem.ExpectedResult;
import gavel.problem.TestGroup;
import gavel.problem.Verdict;
import gavel.source.BuildInput;
import java.util.Optional;

/** Whether one example gets its expected result, and its grade if it could be run. */
public record ExampleCheck(Check check, Optional<GradeResult> result) {
  public static ExampleCheck of(Example example, PreparedProblem problem, GradeOptions options) {
    Optional<String> obstacle = problem.examples().whySkipped(example);
    if (obstacle.isPresent()) {
      return new ExampleCheck(Check.skipped(example.name(), obstacle.get()), Optional.empty());
    }
    BuildInput source;
    try {
      source = problem.examples().input(example);
    } catch (BadInputException unreadable) {
      return new ExampleCheck(
          Check.failed(example.name(), Causes.of(unreadable)), Optional.empty());
    }
    boolean hasSubtasks = problem.problem().hasSubtasks();
    boolean looksPastFailures =
        problem.problem().groups().stream()
            .map(TestGroup::group)
            .anyMatch(
                group -> group.allOrNothing() && example.expected().looksPastAFailureIn(group));
    GradeResult result =
        problem.grade(
            source,
            options
                .with(Flag.STOP_IN_GROUPS, hasSubtasks && !looksPastFailures)
                .with(Flag.FAIL_FAST, !hasSubtasks && !example.expected().needsEveryTest()));
    return new ExampleCheck(compare(example, result, problem), Optional.of(result));
  }

  private static Check compare(Example example, GradeResult result, PreparedProblem problem) {
    if (result.verdict() == Verdict.JE) {
      return Check.error(example.name(), Grades.explain(result));
    }
    ExpectedResult expected = example.expected().among(problem.resolved().groups());
    String score =
        problem.problem().hasSubtasks()
                || result.isPartlyRight()
                || result.unbounded()
                || expected.shouldLosePoints()
                || expected instanceof ExpectedResult.Score
            ? Grades.score(result)
            : "";
    if (expected.isMetBy(result.observed())) {
      String got = score + Grades.summarise(result);
      boolean isFlawless = result.verdict() == Verdict.AC && !result.isPartlyRight();
      if (expected.isAccepted() && !isFlawless) {
        return Check.warning(example.name(), got);
      }
      boolean hasAllPoints =
          !result.unbounded()
              && result
                  .score()
                  .filter(points -> points.compareTo(result.maxScore()) >= 0)
                  .isPresent();
      return expected.shouldLosePoints() && hasAllPoints
          ? Check.warning(example.name(), got + ", although it should lose points")
          : Check.ok(example.name(), got);
    }
    Optional<String> offendingTest = expected.offendingTest(result.observed());
    String got =
        result.tests().stream()
            .filter(test -> offendingTest.equals(Optional.of(test.name())))
            .findFirst()
            .map(Grades::explain)
            .orElseGet(() -> Grades.explain(result));
    Verdict overall = expected.verdictOf(result.observed());
    String graded =
        overall == result.verdict() ? "" : overall + " by the package's grading rules: ";
    return Check.failed(
        example.name(), "expected " + expected.describe() + ", but got " + graded + score + got);
  }
}
