package gavel.author;

import gavel.author.Check.Conclusion;
import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.judge.GradeOptions;
import gavel.judge.GradeOptions.Flag;
import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.problem.Example;
import gavel.problem.ExpectedResult;
import gavel.problem.Verdict;
import gavel.source.BuildInput;
import java.util.Optional;

/** Whether one example gets the verdict that it promises, and its result if it was graded. */
public record ExampleCheck(Check check, Optional<GradeResult> result) {
  public static ExampleCheck of(Example example, PreparedProblem problem, GradeOptions options) {
    Optional<String> obstacle = problem.examples().whySkipped(example);
    if (obstacle.isPresent()) {
      return new ExampleCheck(
          new Check(Conclusion.SKIPPED, example.name(), obstacle.get()), Optional.empty());
    }
    BuildInput source;
    try {
      source = problem.examples().input(example);
    } catch (BadInputException unreadable) {
      return new ExampleCheck(
          new Check(Conclusion.FAILED, example.name(), Causes.of(unreadable)), Optional.empty());
    }
    boolean hasSubtasks = problem.problem().hasSubtasks();
    GradeResult result =
        problem.grade(
            source,
            options
                .with(Flag.STOP_IN_GROUPS, hasSubtasks)
                .with(Flag.FAIL_FAST, !hasSubtasks && !example.promise().needsEveryTest()));
    return new ExampleCheck(compare(example, result, hasSubtasks), Optional.of(result));
  }

  private static Check compare(Example example, GradeResult result, boolean hasSubtasks) {
    if (result.verdict() == Verdict.JE) {
      return new Check(Conclusion.ERROR, example.name(), Grades.explain(result));
    }
    ExpectedResult promise = example.promise();
    String score =
        hasSubtasks || result.isPartlyRight() || promise instanceof ExpectedResult.Score
            ? Grades.score(result)
            : "";
    if (promise.isKeptBy(result.observed())) {
      return new Check(
          promise.isAccepted() && result.isPartlyRight() ? Conclusion.WARNING : Conclusion.OK,
          example.name(),
          score + Grades.summarise(result));
    }
    return new Check(
        Conclusion.FAILED,
        example.name(),
        "expected "
            + promise.describe()
            + ", but got "
            + score
            + promise
                .culprit(result.observed())
                .flatMap(
                    name ->
                        result.tests().stream()
                            .filter(test -> test.name().equals(name))
                            .findFirst())
                .map(Grades::explain)
                .orElseGet(() -> Grades.explain(result)));
  }
}
