package gavel.course.roster;

import gavel.course.download.Attempt;
import gavel.course.download.HandinTime;
import gavel.course.download.Layout;
import java.util.Optional;

/**
 * An attempt that could count for a student: one of their own, or one of their group's.
 *
 * @param sender who handed it in
 * @param download the position of its download among those that the teacher named, from 1
 * @param time empty if it is unknown, or if it is a clone's and has not been looked up yet
 * @param markedLate whether the platform says that it is late, by the platform's own due date
 */
public record Candidate(
    Student sender, Attempt attempt, int download, Optional<HandinTime> time, boolean markedLate) {
  /** For a clone, whose files and time depend on the commit that is looked at. */
  public Candidate with(Attempt version, Optional<HandinTime> committed) {
    return new Candidate(sender, version, download, committed, markedLate);
  }

  /** Whether it is plain files with no time, such as those that a teacher has mended. */
  public boolean isAddedByHand() {
    return attempt.layout() == Layout.PLAIN && !attempt.isAClone();
  }
}
