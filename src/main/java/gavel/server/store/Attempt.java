package gavel.server.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import gavel.base.JudgeException;
import gavel.course.assignment.Task;
import gavel.course.assignment.Visibility;
import gavel.course.download.MeantFor;
import gavel.judge.result.SubmissionResult;
import gavel.problem.Verdict;
import gavel.source.handin.HandinStatus;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * One hand-in, without its files or the details of its tests.
 *
 * @param results by the id of the problem
 */
public record Attempt(
    long id,
    String assignment,
    String student,
    Optional<MeantFor> meantFor,
    Instant received,
    State state,
    Map<String, Summary> results) {
  private static final ObjectReader JSON = new ObjectMapper().readerForMapOf(BigDecimal.class);

  /** How far its grading is. */
  public enum State {
    QUEUED,
    RUNNING,
    DONE;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * What decides whether a result counts.
   *
   * @param version that of the problem's files with which it was graded
   * @param hidden the latest time for which one of its hidden tests itself asks to wait
   * @param proposed whether it is that of a regrade which is not applied yet
   */
  public record Summary(
      String version,
      HandinStatus status,
      Optional<Verdict> verdict,
      Optional<BigDecimal> score,
      BigDecimal maxScore,
      Optional<Visibility> hidden,
      boolean proposed,
      String language,
      String program,
      String subtasksJson) {
    /** Each one's points, by its name. Empty if the score is not a sum of subtasks. */
    public Map<String, BigDecimal> subtasks() {
      try {
        return JSON.readValue(subtasksJson);
      } catch (JsonProcessingException e) {
        throw new JudgeException("cannot read a stored result", e);
      }
    }

    /** By the weight that the problem has now. */
    public Optional<BigDecimal> points(Task task) {
      return verdict.isEmpty()
          ? Optional.of(BigDecimal.ZERO)
          : score.map(earned -> pointsFor(earned, task));
    }

    /** What a score of the problem's tests is worth in the assignment. */
    public BigDecimal pointsFor(BigDecimal earned, Task task) {
      return task.hasNoMaximum()
          ? earned
          : SubmissionResult.share(task.weight(), earned, maxScore, verdict.orElseThrow());
    }

    public boolean isAJudgeError() {
      return verdict.equals(Optional.of(Verdict.JE));
    }
  }

  public Optional<Summary> result(Task task) {
    return Optional.ofNullable(results.get(task.id()));
  }

  /** The only problem that it is for, if the student named one. */
  public Optional<String> problem() {
    return meantFor.filter(MeantFor::only).map(MeantFor::problem);
  }

  public boolean isFor(Task task) {
    return problem().map(task.id()::equals).orElse(true);
  }

  public boolean hasJudgeError() {
    return results.values().stream().anyMatch(Summary::isAJudgeError);
  }
}
