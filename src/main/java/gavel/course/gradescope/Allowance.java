package gavel.course.gradescope;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.problem.Problem;
import gavel.source.Language;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The memory and time to allow an autograder, so that a submission exceeds its own limits before
 * Gradescope's.
 *
 * @param minutes enough for a submission that runs out of time on every test, on half a core; but
 *     no more than Gradescope allows
 * @param mayRunOut whether such a submission would need more
 */
public record Allowance(ByteSize memory, long minutes, boolean mayRunOut) {
  public static final long MOST_MINUTES = 40;

  /** For gavel itself, and what a JVM needs beside its heap. */
  private static final ByteSize OVERHEAD = ByteSize.megabytes(256);

  private static final Duration TIME_TO_COMPILE = Duration.ofSeconds(30);

  public static Allowance of(List<Problem> problems, List<Language> languages) {
    ByteSize memory = new ByteSize(0);
    Duration time = Duration.ZERO;
    for (Problem problem : problems) {
      List<Limits> limits = languages.stream().map(problem.limits()::of).toList();
      memory =
          Collections.max(
              List.of(
                  memory, Collections.max(limits, Comparator.comparing(Limits::memory)).memory()));
      Duration longest = Collections.max(limits, Comparator.comparing(Limits::time)).wallTime();

      time = time.plus(TIME_TO_COMPILE).plus(longest.multipliedBy(problem.testNames().size()));
    }
    return new Allowance(
        memory.plus(OVERHEAD),
        Math.min(MOST_MINUTES, time.toMinutes() + 1),
        time.toMinutes() >= MOST_MINUTES);
  }
}
