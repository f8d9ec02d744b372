package gavel.judge;

import gavel.base.JudgeException;
import gavel.base.Parallel;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.run.Build;
import gavel.run.Program;
import gavel.run.sandbox.Sandbox;
import gavel.source.BuildInput;
import gavel.source.Language;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes one program through the steps of a grade: recall, build, run, confirm, advise and score.
 */
final class Judge {
  private final PreparedProblem problem;

  private final Sandbox sandbox;

  Judge(PreparedProblem problem, Sandbox sandbox) {
    this.sandbox = sandbox;
    this.problem = problem;
  }

  /** A {@link JudgeException} becomes a JE result. */
  GradeResult grade(BuildInput submission, GradeOptions options) {
    Marksheet sheet =
        new Marksheet(problem, sandbox, submission.name(), submission.language(), options);
    try {
      sheet.recall();
      if (sheet.isSettled()) {
        return withClues(sheet, submission, options);
      }
      Build build =
          options
              .memo()
              .recallCompileError()
              .map(Build.class::cast)
              .orElseGet(() -> problem.build(submission, options.cancellation()));
      if (build instanceof Build.Failed failure) {
        options.memo().remember(failure);
        return sheet.compileError(failure);
      }
      try (Program program = ((Build.Built) build).program();
          TestJudge judge =
              new TestJudge(problem, program, options.has(GradeOptions.Flag.SHOW_ACCEPTED))) {
        // If a retry passes, run the tests that its failure had skipped.
        while (!sheet.isSettled()) {
          run(sheet, judge, options);
          confirm(sheet, judge, options);
        }
      }
      if (options.has(GradeOptions.Flag.LOCATE)) {
        new LimitLocator(problem, submission, options.cancellation()).locateIn(sheet);
      }
      return withClues(sheet, submission, options);
    } catch (JudgeException e) {
      return sheet.judgeError(e.reason());
    }
  }

  /** The result of a submission that cannot even be given to a compiler. */
  GradeResult reject(String submission, Language language, Build.Failed why, GradeOptions options) {
    Marksheet sheet = new Marksheet(problem, sandbox, submission, language, options);
    sheet.recall();
    return sheet.compileError(why);
  }

  private GradeResult withClues(Marksheet sheet, BuildInput submission, GradeOptions options) {
    if (options.has(GradeOptions.Flag.CLUES)) {
      new ClueFinder(problem, submission, options).attachTo(sheet);
    }
    return sheet.score();
  }

  private void run(Marksheet sheet, TestJudge judge, GradeOptions options) {

    Map<String, List<PreparedTest>> together = new LinkedHashMap<>();
    sheet
        .untried()
        .forEach(
            test ->
                together
                    .computeIfAbsent(sheet.unitOf(test), absent -> new ArrayList<>())
                    .add(test));
    Parallel.forEach(
        List.copyOf(together.values()),
        jobs(sheet, options),
        tests -> {
          for (PreparedTest test : tests) {
            if (sheet.isDue(test)) {
              sheet.record(test, unlessCancelled(judge.run(test), options));
            }
          }
        });
  }

  private void confirm(Marksheet sheet, TestJudge judge, GradeOptions options) {
    Parallel.forEach(
        sheet.doubtful(),
        jobs(sheet, options),
        test ->
            sheet.record(test, unlessCancelled(judge.confirm(test, sheet.outcome(test)), options)));
  }

  private int jobs(Marksheet sheet, GradeOptions options) {
    return options.jobs().orElseGet(() -> problem.cores().jobs(sheet.limits()));
  }

  /** A run that gavel itself cut short must leave no outcome. */
  private static Outcome unlessCancelled(Outcome outcome, GradeOptions options) {
    options.cancellation().throwIfCancelled();
    return outcome;
  }
}
