package gavel.batch;

import gavel.course.assignment.Task;
import gavel.course.download.Attempt;
import gavel.judge.result.SubmissionResult;
import gavel.source.handin.Handin;
import gavel.source.handin.HandinStatus;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Grades a student's last attempt. Some students upload one file at a time, so files of earlier
 * attempts fill in what the last one lacks. They never replace its program, and never lower its
 * score.
 */
final class EarlierFiles {
  private EarlierFiles() {}

  static SubmissionResult grade(
      Task task,
      List<Attempt> attempts,
      ProgramSearch programs,
      Function<Supplier<Handin>, SubmissionResult> grader) {
    SubmissionResult best =
        grader.apply(() -> programs.find(task, attempts.get(attempts.size() - 1)));
    boolean passedOverWork = false;
    for (Supplier<Handin> search :
        mayGain(best)
            ? programs.withEarlierAttempts(task, attempts)
            : List.<Supplier<Handin>>of()) {
      if (!mayGain(best)) {
        break;
      }
      Handin wider = search.get();
      if (!(best instanceof SubmissionResult.Graded graded)) {
        best = grader.apply(() -> wider);
      } else if (wider instanceof Handin.Found found
          && !Collections.disjoint(programs.origins(found), programs.origins(graded))) {
        SubmissionResult joined =
            found.source().key().equals(graded.handin().orElseThrow().source().key())
                ? best
                : grader.apply(() -> found);
        best =
            joined.points().isEmpty()
                    || joined.points().get().compareTo(graded.points().orElseThrow()) > 0
                ? joined
                : best;
        passedOverWork |= best.points().filter(points -> points.signum() == 0).isPresent();
      } else {
        passedOverWork = true;
      }
    }
    return passedOverWork && mayGain(best) && best instanceof SubmissionResult.Graded graded
        ? new SubmissionResult.Graded(
            graded.weight(),
            graded
                .handin()
                .map(
                    found ->
                        found.withDoubt(
                            "an earlier upload holds code under other names, which did not count")),
            graded.result())
        : best;
  }

  /** Whether other files could raise the score. */
  static boolean mayGain(SubmissionResult result) {
    return result.status() == HandinStatus.MISSING
        || (result.status() == HandinStatus.GRADED
            && result.points().filter(points -> points.compareTo(result.weight()) < 0).isPresent());
  }
}
