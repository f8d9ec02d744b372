package gavel.server.contest;

import gavel.course.assignment.Contest;
import gavel.course.assignment.Task;
import gavel.problem.Verdict;
import gavel.server.store.Attempt;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How one team did on one problem.
 *
 * @param rejected how many hand-ins failed before it was solved, apart from compile errors
 * @param pending how many have no result that may be shown
 * @param minute in which it was solved; -1 if it was not
 * @param isFrozen whether the freeze is why some are pending
 */
public record Cell(int rejected, int pending, long minute, BigDecimal score, boolean isFrozen) {
  private static final Cell UNTRIED = new Cell(0, 0, -1, BigDecimal.ZERO, false);

  /** Results from {@code frozenFrom} on play no part, not even in how many hand-ins are pending. */
  static Cell of(Contest contest, Task task, List<Entry> entries, Instant frozenFrom) {
    if (entries.isEmpty()) {
      return UNTRIED;
    }
    int rejected = 0;
    int pending = 0;
    boolean isFrozen = false;
    BigDecimal score = BigDecimal.ZERO;
    Map<String, BigDecimal> subtasks = new HashMap<>();
    for (Entry entry : entries) {
      isFrozen = !entry.time().isBefore(frozenFrom);
      if (isFrozen || entry.result().isEmpty()) {
        pending++;
        continue;
      }
      Attempt.Summary result = entry.result().orElseThrow();
      Verdict verdict = result.verdict().orElseThrow();
      boolean isSolved = verdict == Verdict.AC;
      if (contest.rules() == Contest.Rules.IOI) {
        Map<String, BigDecimal> own = result.subtasks();
        if (!own.isEmpty() && !own.keySet().equals(subtasks.keySet())) {
          // The problem's groups have changed, and one of them may be here under two names.
          subtasks.clear();
        }
        own.forEach((name, points) -> subtasks.merge(name, points, BigDecimal::max));
        BigDecimal sum = subtasks.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        score =
            score.max(result.points(task).orElse(BigDecimal.ZERO)).max(result.pointsFor(sum, task));
        isSolved = !task.hasNoMaximum() && score.compareTo(task.weight()) >= 0;
      }
      if (isSolved) {
        return new Cell(
            rejected,
            pending,
            Duration.between(contest.start(), entry.time()).toMinutes(),
            task.weight(),
            false);
      }
      rejected += verdict == Verdict.CE ? 0 : 1;
    }
    return new Cell(rejected, pending, -1, score, isFrozen);
  }

  public boolean isSolved() {
    return minute >= 0;
  }
}
