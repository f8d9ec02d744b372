package gavel.author;

import gavel.author.Check.Conclusion;
import gavel.core.BadInputException;
import gavel.core.Causes;
import gavel.judge.GradeOptions;
import gavel.judge.GradeOptions.Flag;
import gavel.judge.GradeResult;
import gavel.judge.Judge;
import gavel.language.Source;
import gavel.prepare.PreparedProblem;
import gavel.problem.Example;
import gavel.problem.Verdict;
import java.util.Optional;

/** Whether one example gets the verdict that it promises, and its result if it was graded. */
public record ExampleCheck(Check check, Optional<GradeResult> result) {
  public static ExampleCheck of(Example example, PreparedProblem problem, GradeOptions options) {
    Optional<String> obstacle = problem.examples().whySkipped(example);
    if (obstacle.isPresent()) {
      return new ExampleCheck(
          new Check(Conclusion.SKIPPED, example.name(), obstacle.get()), Optional.empty());
    }
    Source source;
    try {
      source = problem.examples().source(example);
    } catch (BadInputException unreadable) {
      return new ExampleCheck(
          new Check(Conclusion.FAILED, example.name(), Causes.of(unreadable)), Optional.empty());
    }
    GradeResult result =
        new Judge(problem)
            .grade(source, options.with(Flag.FAIL_FAST, !example.promise().needsEveryTest()));
    return new ExampleCheck(compare(example, result), Optional.of(result));
  }

  private static Check compare(Example example, GradeResult result) {
    if (result.verdict() == Verdict.JE) {
      return new Check(Conclusion.ERROR, example.name(), Grades.explain(result));
    }
    return result.keeps(example.promise())
        ? new Check(Conclusion.OK, example.name(), Grades.summarise(result))
        : new Check(
            Conclusion.FAILED,
            example.name(),
            "expected " + example.promise().describe() + ", but got " + Grades.explain(result));
  }
}
