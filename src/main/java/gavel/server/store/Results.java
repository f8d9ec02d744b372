package gavel.server.store;

import gavel.base.Json;
import gavel.course.assignment.StoredResult;
import gavel.course.assignment.Visibility;
import gavel.judge.result.GradeResult;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.problem.Group;
import gavel.problem.Verdict;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** What came of each attempt on each problem, hidden tests included. */
public record Results(Database database) {
  /** Replaces any earlier one. */
  public void put(
      long attempt,
      boolean proposed,
      String version,
      SubmissionResult task,
      Map<String, BigDecimal> subtasks) {
    Optional<GradeResult> result =
        task instanceof SubmissionResult.Graded graded
            ? Optional.of(graded.result())
            : Optional.empty();
    Optional<Visibility> hidden =
        result.stream()
            .flatMap(graded -> graded.tests().stream())
            .map(TestResult::group)
            .filter(Group::hidden)
            .map(Visibility.VISIBLE::of)
            .max(Comparator.naturalOrder());
    database.update(
        "delete from results where attempt = ? and problem = ? and proposed = ?",
        attempt,
        task.problem(),
        proposed);
    database.update(
        "insert into results values (?, ?, ?, ?, ?, nullif(?, ''), nullif(?, ''), ?, nullif(?, ''), ?, ?, ?, ?)",
        attempt,
        task.problem(),
        proposed,
        version,
        task.status().name(),
        task.verdict().map(Verdict::name).orElse(""),
        result.flatMap(GradeResult::score).map(BigDecimal::toPlainString).orElse(""),
        task.maxScore().toPlainString(),
        hidden.map(Visibility::name).orElse(""),
        result.map(GradeResult::language).orElse(""),
        task.programFile(),
        Json.object(
            json -> {
              for (Map.Entry<String, BigDecimal> part : subtasks.entrySet()) {
                json.writeNumberField(part.getKey(), part.getValue());
              }
            }),
        StoredResult.of(task).compressed());
  }

  /** The result that stands. */
  public StoredResult get(long attempt, String problem) {
    return database
        .first(
            (row, context) -> StoredResult.ofCompressed(row.getBytes(1)),
            "select content from results where attempt = ? and problem = ? and not proposed",
            attempt,
            problem)
        .orElseThrow();
  }
}
