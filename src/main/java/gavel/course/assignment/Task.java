package gavel.course.assignment;

import gavel.core.JudgeException;
import gavel.judge.GradeResult;
import gavel.language.Languages;
import gavel.language.Source;
import gavel.language.handin.FileRule;
import gavel.language.handin.Handin;
import gavel.problem.Problem;
import gavel.problem.Verdict;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** One problem of an assignment, the points that it is worth there, and how its file is found. */
public record Task(Problem problem, BigDecimal weight, FileRule files) {
  /**
   * Calls {@code grader} only if there is something to grade. A failure of the machine's leaves no
   * score.
   */
  public TaskResult result(
      Supplier<Handin> search, Function<Source, GradeResult> grader, String sandbox) {
    try {
      Handin handin = search.get();
      return handin instanceof Handin.Found found
          ? new TaskResult.Graded(weight, found, grader.apply(found.source()))
          : new TaskResult.Ungraded(problem.id(), weight, (Handin.Unusable) handin);
    } catch (JudgeException e) {
      return judgeError(e.reason(), sandbox);
    }
  }

  /** For a failure outside the judge, when there may not even be a source. */
  public TaskResult judgeError(String reason, String sandbox) {
    Source nothing = Source.of("", Languages.bundled().all().get(0), List.of());
    return new TaskResult.Graded(
        weight,
        new Handin.Found("", Path.of(""), nothing, List.of()),
        new GradeResult(
            problem.id(),
            "",
            "",
            problem.limits().usual(),
            sandbox,
            Verdict.JE,
            Optional.empty(),
            problem.maxScore(),
            Optional.empty(),
            Optional.of(reason),
            List.of(),
            false,
            List.of()));
  }
}
