package gavel.server.marks;

import gavel.author.explain.Explanation;
import gavel.base.JudgeException;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Task;
import gavel.course.assignment.Withholding;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.Clue;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.report.ResultPage.LineComment;
import gavel.server.course.Edition;
import gavel.server.store.Attempt;
import gavel.server.store.Comments;
import gavel.server.store.Store;
import gavel.source.Languages;
import gavel.source.handin.Handin;
import gavel.source.handin.HandinStatus;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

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
                .map(task -> of(edition, attempt, task))
                .toList())
        .explainedBy(task -> explanation(edition, attempt, task.problem()));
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
                          ? of(standing.edition(), attempt, task)
                          : new SubmissionResult.Ungraded(
                              task.id(),
                              task.problem().scoring().maxScore(),
                              task.weight(),
                              Handin.Unusable.of(HandinStatus.MISSING, reason));
                    })
                .toList())
        .explainedBy(
            task ->
                Optional.ofNullable(counted.get(task.problem()))
                    .flatMap(attempt -> explanation(standing.edition(), attempt, task.problem())));
  }

  /**
   * The student's own attempts that the limit counts. A judge error costs nothing once they may
   * know of it. Until then, a free attempt would tell them of a hidden test.
   */
  public List<Attempt> used(Standing standing, Instant now) {
    return standing.attempts().stream()
        .filter(attempt -> attempt.student().equals(standing.student().label()))
        .filter(
            attempt ->
                !attempt.hasJudgeError()
                    || !new Withholding(
                            standing.reached(
                                now, store.course().isReleased(standing.edition().id())))
                        .showsAJudgeError(of(standing.edition(), attempt)))
        .toList();
  }

  /** Only for a result on today's tests, as that is what "makes every test pass" must mean. */
  private Optional<Explanation> explanation(Edition edition, Attempt attempt, String problem) {
    return Optional.ofNullable(attempt.results().get(problem))
        .map(Attempt.Summary::version)
        .filter(
            version ->
                edition.assignment().explains() && version.equals(edition.versions().get(problem)))
        .flatMap(version -> store.explanations().get(attempt.id(), problem, version));
  }

  private SubmissionResult of(Edition edition, Attempt attempt, Task task) {
    SubmissionResult stored =
        store
            .results()
            .get(attempt.id(), task.id())
            .restored(task.weight(), Path.of(""), languages);
    if (!(stored instanceof SubmissionResult.Graded graded)) {
      return stored;
    }
    boolean isCurrent = attempt.result(task).orElseThrow().version().equals(edition.version(task));
    if (isCurrent && edition.assignment().givesClues()) {
      return stored;
    }
    // A test that has been hidden since must not wait for a regrade.
    // Nor must a clue, whose small input may have become a hidden test.
    Set<String> hidden = isCurrent ? Set.of() : hiddenTests(edition, task);
    List<TestResult> tests =
        graded.result().tests().stream()
            .map(
                test ->
                    hidden.contains(test.name()) && !test.group().hidden()
                        ? new TestResult(
                            test.name(),
                            test.group().asHidden(),
                            test.counted(),
                            test.outcome(),
                            test.hint())
                        : test.withClue(Clue.NONE))
            .toList();
    return new SubmissionResult.Graded(
        graded.weight(), graded.handin(), graded.result().withTests(tests));
  }

  private static Set<String> hiddenTests(Edition edition, Task task) {
    try {
      return edition.problem(task).tests().stream()
          .filter(test -> test.group().hidden())
          .map(PreparedTest::name)
          .collect(Collectors.toSet());
    } catch (JudgeException onlyWorkersCanMakeThem) {
      return task.problem().groups().stream()
          .filter(tests -> tests.group().hidden())
          .flatMap(tests -> tests.testNames().stream())
          .collect(Collectors.toSet());
    }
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
