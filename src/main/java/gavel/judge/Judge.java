package gavel.judge;

import gavel.core.JudgeException;
import gavel.core.Parallel;
import gavel.language.Source;
import gavel.prepare.PreparedProblem;
import gavel.prepare.PreparedTest;
import gavel.program.Build;
import gavel.program.Program;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Grades submissions to one problem. Safe to call from several threads. */
public final class Judge {
  private final PreparedProblem problem;

  public Judge(PreparedProblem problem) {
    this.problem = problem;
  }

  /** A {@link JudgeException} becomes a JE result. */
  public GradeResult grade(Source submission, GradeOptions options) {
    Marksheet sheet = new Marksheet(problem, submission, options);
    try {
      sheet.recall();
      if (sheet.isSettled()) {
        return sheet.score();
      }
      Build build =
          options
              .memo()
              .recallCompileError()
              .map(Build.class::cast)
              .orElseGet(() -> problem.workbench().build(submission));
      if (build instanceof Build.Failed failure) {
        options.memo().remember(failure);
        return sheet.compileError(failure);
      }
      try (Program program = ((Build.Built) build).program();
          TestJudge judge =
              new TestJudge(problem, program, options.has(GradeOptions.Flag.SHOW_ACCEPTED))) {
        // A failure that is overturned lets in the tests that it had cut off.
        while (!sheet.isSettled()) {
          run(sheet, judge, options);
          confirm(sheet, judge, options);
        }
      }
      return sheet.score();
    } catch (JudgeException e) {
      return sheet.judgeError(e.reason());
    }
  }

  /** The result of a submission that cannot even be given to a compiler. */
  public GradeResult reject(Source submission, Build.Failed why, GradeOptions options) {
    Marksheet sheet = new Marksheet(problem, submission, options);
    sheet.recall();
    return sheet.compileError(why);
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
              sheet.record(test, judge.run(test));
            }
          }
        });
  }

  private void confirm(Marksheet sheet, TestJudge judge, GradeOptions options) {
    Parallel.forEach(
        sheet.doubtful(),
        jobs(sheet, options),
        test -> sheet.record(test, judge.confirm(test, sheet.outcome(test))));
  }

  private int jobs(Marksheet sheet, GradeOptions options) {
    return options.jobs().orElseGet(() -> problem.workbench().jobs(sheet.limits()));
  }
}
