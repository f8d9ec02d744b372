package gavel.server.marks;

import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Task;
import gavel.judge.result.SubmissionResult;
import gavel.report.ResultPage.LineComment;
import gavel.server.course.Edition;
import gavel.server.store.Attempt;
import gavel.server.store.Comments;
import gavel.server.store.Store;
import gavel.source.Languages;
import gavel.source.handin.Handin;
import gavel.source.handin.HandinStatus;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Reads the whole results of attempts, hidden tests included, with the weights that their problems
 * have now.
 */
public record Details(Store store, Languages languages) {
  /** On the problems for which it has a result. */
  public AssignmentResult of(Edition edition, Attempt attempt) {
    return edition
        .assignment()
        .resultOf(
            edition.assignment().tasks().stream()
                .filter(task -> attempt.result(task).isPresent())
                .map(task -> of(attempt, task))
                .toList());
  }

  /** Of the attempts that count. */
  public AssignmentResult of(Standing standing) {
    Map<String, Attempt> counted = standing.counted();
    String reason =
        "nothing was handed in" + (standing.attempts().isEmpty() ? "" : " for this problem");
    return standing
        .assignment()
        .resultOf(
            standing.assignment().tasks().stream()
                .map(
                    task -> {
                      Attempt attempt = counted.get(task.id());
                      return attempt != null
                          ? of(attempt, task)
                          : new SubmissionResult.Ungraded(
                              task.id(),
                              task.problem().maxScore(),
                              task.weight(),
                              Handin.Unusable.of(HandinStatus.MISSING, reason));
                    })
                .toList());
  }

  private SubmissionResult of(Attempt attempt, Task task) {
    return store
        .results()
        .get(attempt.id(), task.id())
        .restored(task.weight(), Path.of(""), languages);
  }

  /** The attempts that no longer count, and on which staff have commented. */
  public List<Long> commentedEarlier(Standing standing) {
    List<Long> counted = standing.counted().values().stream().map(Attempt::id).toList();
    return standing.attempts().stream()
        .map(Attempt::student)
        .distinct()
        .flatMap(sender -> store.comments().attemptsOf(standing.edition().id(), sender).stream())
        .filter(id -> !counted.contains(id))
        .toList();
  }

  public List<LineComment> commentsOn(Attempt attempt) {
    return attempt.results().keySet().stream()
        .flatMap(problem -> store.comments().on(attempt.id(), problem).stream())
        .map(Comments.Comment::said)
        .toList();
  }

  /** {@code attempts} has one for each problem's id. */
  public List<Comments.Comment> commentsOn(Map<String, Attempt> attempts) {
    return attempts.entrySet().stream()
        .flatMap(one -> store.comments().on(one.getValue().id(), one.getKey()).stream())
        .toList();
  }
}
