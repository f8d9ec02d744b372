package gavel.judge;

import gavel.prepare.PreparedProblem;
import gavel.prepare.PreparedTest;
import gavel.program.Source;
import gavel.program.Workbench;
import java.util.List;

/** Grades submissions. Safe to call from several threads. */
public final class Judge {
  private final Workbench workbench;

  public Judge(Workbench workbench) {
    this.workbench = workbench;
  }

  /** On all of the problem's tests. A {@link JudgeException} becomes a JE result. */
  public GradeResult grade(PreparedProblem problem, Source submission, GradeOptions options) {
    try (Grading grading = new Grading(workbench, problem, submission, options)) {
      return grading.on(problem::tests);
    }
  }

  /** On chosen tests. If they are all extra, they count, as nothing else could. */
  public GradeResult grade(
      PreparedProblem problem, List<PreparedTest> tests, Source submission, GradeOptions options) {
    if (tests.isEmpty()) {
      throw new IllegalArgumentException("no tests would make any submission accepted");
    }
    boolean onlyExtra = tests.stream().allMatch(test -> test.group().extra());
    try (Grading grading =
        new Grading(
            workbench, problem, submission, options.with(GradeOptions.Flag.STRICT, onlyExtra))) {
      return grading.on(() -> tests);
    }
  }
}
