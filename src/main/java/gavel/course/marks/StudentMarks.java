package gavel.course.marks;

import com.fasterxml.jackson.annotation.JsonProperty;
import gavel.course.roster.Candidate;
import gavel.course.roster.Circumstances;
import gavel.course.roster.Student;
import gavel.source.handin.HandinStatus;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One student's results, cut down to a few kilobytes so that a large class fits in memory.
 *
 * @param position in the gradebook of the whole class
 */
public record StudentMarks(
    int position,
    Student student,
    @JsonProperty("standing") Circumstances circumstances,
    Attempts attempts,
    List<ProblemMarks> tasks) {
  /**
   * How much work the run was given for the student, so that a later run can tell that it lacks
   * some.
   *
   * @param latest the latest time or Canvas file number among the attempts; 0 unless all have one
   */
  public record Attempts(int count, long latest) {
    public static Attempts of(List<Candidate> all) {
      List<Long> stamps =
          all.stream()
              .map(
                  work ->
                      work.time()
                          .map(time -> time.at().getEpochSecond())
                          .orElse(work.attempt().serial()))
              .toList();
      return new Attempts(
          all.size(), stamps.isEmpty() || stamps.contains(0L) ? 0 : Collections.max(stamps));
    }

    public boolean lacksSomeOf(Attempts earlier) {
      return (latest > 0 && earlier.latest > 0) ? latest < earlier.latest : count < earlier.count;
    }
  }

  /**
   * Digests of the graded sources, one for each problem. They ignore white space and file names.
   */
  public List<String> fingerprints() {
    return tasks.stream().map(ProblemMarks::fingerprint).toList();
  }

  /**
   * The final mark. Empty under a judge error or while a mark by hand is awaited, unless the
   * teacher has set it.
   */
  public Optional<BigDecimal> score() {
    return circumstances.apply(testScore());
  }

  /** Whether a judge error leaves the student without a final mark. */
  public boolean hasJudgeError() {
    return testScore().isEmpty() && circumstances.score() == null;
  }

  public boolean awaitsMarks() {
    return !circumstances.awaited().isEmpty();
  }

  /** Empty under a judge error. */
  public Optional<BigDecimal> testScore() {
    BigDecimal sum = BigDecimal.ZERO;
    for (ProblemMarks task : tasks) {
      if (task.points() == null) {
        return Optional.empty();
      }
      sum = sum.add(task.points());
    }
    return Optional.of(sum);
  }

  public boolean hasGradedWork() {
    return tasks.stream().anyMatch(task -> task.status() == HandinStatus.GRADED);
  }

  /** The status that most needs a look; missing only if everything is. */
  public HandinStatus status() {
    return Stream.of(HandinStatus.REFUSED, HandinStatus.AMBIGUOUS, HandinStatus.GRADED)
        .filter(status -> tasks.stream().anyMatch(task -> task.status() == status))
        .findFirst()
        .orElse(HandinStatus.MISSING);
  }

  public boolean needsALook() {
    return awaitsMarks() || hasADoubt();
  }

  /** Whether the score may not be what the student's work deserves. */
  public boolean hasADoubt() {
    return student.unlisted()
        || !circumstances.doubts().isEmpty()
        || hasJudgeError()
        || tasks.stream()
            .anyMatch(
                task ->
                    !task.doubts().isEmpty()
                        || (student.handedIn() && task.status() != HandinStatus.GRADED));
  }
}
