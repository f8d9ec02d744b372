package gavel.course.assignment;

import gavel.author.explain.Explanation;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a student may see of their results. Every page and file that a student reads is made from
 * this type. It refers to no problem, so nothing in it leads to the reference, or to a hidden test
 * unless the teacher reveals those.
 */
public record Feedback(AssignmentResult result, boolean revealsHiddenTests) {
  /**
   * Drops the details of judge errors, the evidence of hidden tests that are not revealed, and
   * every fix, as it may hold another's code.
   */
  public Feedback {
    AssignmentResult whole = result;
    result =
        new AssignmentResult(
                result.name(),
                result.tasks().stream()
                    .map(task -> revealsHiddenTests ? revealed(task) : task.concealed())
                    .toList(),
                result.byHand(),
                result.visibility())
            .explainedBy(task -> whole.explanation(task).map(Explanation::concealed));
  }

  /** With hidden tests concealed. */
  public Feedback(AssignmentResult result) {
    this(result, false);
  }

  /** Conceals everything first, and then puts back only the tests that judged the submission. */
  private static SubmissionResult revealed(SubmissionResult task) {
    if (!(task instanceof SubmissionResult.Graded graded)) {
      return task.concealed();
    }
    List<TestResult> whole = graded.result().tests();
    GradeResult safe = graded.result().concealed();
    List<TestResult> tests =
        IntStream.range(0, whole.size())
            .mapToObj(
                i ->
                    whole.get(i).outcome() instanceof Outcome.Judged
                        ? whole.get(i)
                        : safe.tests().get(i))
            .toList();
    return new SubmissionResult.Graded(graded.weight(), graded.handin(), safe.withTests(tests));
  }
}
