package gavel.course.batch;

import gavel.course.roster.Standing;
import gavel.course.roster.Student;
import gavel.source.handin.HandinStatus;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One student's results, cut down to a few kilobytes so that a large class fits in memory.
 *
 * @param position in the gradebook of the whole class
 */
public record Marks(int position, Student student, Standing standing, List<TaskMarks> tasks) {
  /** The final mark. Empty under a judge error, unless the teacher has set it. */
  public Optional<BigDecimal> score() {
    return standing.apply(testScore());
  }

  /** Empty under a judge error. */
  public Optional<BigDecimal> testScore() {
    BigDecimal sum = BigDecimal.ZERO;
    for (TaskMarks task : tasks) {
      if (task.points() == null) {
        return Optional.empty();
      }
      sum = sum.add(task.points());
    }
    return Optional.of(sum);
  }

  /** The status that most needs a look; missing only if everything is. */
  public HandinStatus status() {
    return Stream.of(HandinStatus.REFUSED, HandinStatus.AMBIGUOUS, HandinStatus.GRADED)
        .filter(status -> tasks.stream().anyMatch(task -> task.status() == status))
        .findFirst()
        .orElse(HandinStatus.MISSING);
  }

  /** Whether the score may not be what the student's work deserves. */
  public boolean needsALook() {
    return student.unlisted()
        || !standing.doubts().isEmpty()
        || score().isEmpty()
        || tasks.stream()
            .anyMatch(
                task ->
                    !task.doubts().isEmpty()
                        || (student.handedIn() && task.status() != HandinStatus.GRADED));
  }
}
