package gavel.junit;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.SafeText;
import gavel.judge.GradeOptions;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.judge.result.SubmissionResult;
import gavel.report.Finding;
import gavel.report.FindingText;
import gavel.report.JunitSuite;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;

/**
 * Turns a problem's tests into JUnit tests.
 *
 * <pre>
 * &#64;TestFactory
 * List&lt;DynamicTest&gt; paperPieces() {
 *   return Gavel.tests("paper-pieces", "src/main/java/PaperPieces.java");
 * }
 * </pre>
 */
public final class Gavel {
  private static final int MOST_EXPLAINED = 200;

  private Gavel() {}

  /**
   * Grades a submission as {@code gavel grade} does, and returns a test for each of the problem's.
   * A wrong verdict fails its test, a judge error throws, and a failed extra test is aborted. A
   * source that does not compile gives a single failing test.
   *
   * @param problem an id, an alias or a path
   * @param submission the path of a source file, or of a folder of sources
   * @throws IllegalArgumentException if the problem or the submission cannot be loaded
   */
  public static List<DynamicTest> tests(String problem, String submission) {
    return JunitSuite.cases(grade(problem, Path.of(submission)), MOST_EXPLAINED).stream()
        .map(
            test ->
                DynamicTest.dynamicTest(test.name(), () -> test.finding().ifPresent(Gavel::raise)))
        .toList();
  }

  private static SubmissionResult grade(String problem, Path submission) {
    try (Grader grader = Grader.open();
        PreparedProblem prepared = grader.prepare(problem)) {
      SubmissionResult result =
          grader.grade(prepared, submission, GradeOptions.DEFAULT.forTheStudent(true));
      result.doubts().forEach(Grader::log);
      return result;
    } catch (BadInputException e) {
      throw new IllegalArgumentException(SafeText.escape(Causes.of(e)), e);
    }
  }

  private static void raise(Finding finding) {
    String text = FindingText.PLAIN.of(finding);
    switch (finding.kind()) {
      case FAILED -> Assertions.fail(text);
      case ADVICE -> Assumptions.assumeTrue(false, text);
      case JUDGE_ERROR -> throw new IllegalStateException(text);
      case PASSED -> {}
    }
  }
}
