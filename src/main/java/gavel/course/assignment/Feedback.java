package gavel.course.assignment;

import gavel.judge.result.SubmissionResult;

/**
 * What a student may see of their results. Every page and file that a student reads is made from
 * this type. It refers to no problem, so nothing in it leads to a hidden test or the reference.
 */
public record Feedback(AssignmentResult result) {
  /** Drops the evidence of hidden tests. */
  public Feedback {
    result =
        new AssignmentResult(
            result.name(),
            result.tasks().stream().map(SubmissionResult::concealed).toList(),
            result.byHand(),
            result.visibility());
  }
}
