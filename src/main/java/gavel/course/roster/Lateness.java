package gavel.course.roster;

import gavel.course.download.HandinTime;
import java.util.Optional;

/**
 * How late one student's graded work is.
 *
 * @param time when it was handed in, if that is known
 * @param isLate also true if the platform says so and the time is unknown
 * @param doubt why the number of days may be wrong
 */
record Lateness(Optional<HandinTime> time, long days, boolean isLate, Optional<String> doubt) {
  /** With no due date, only the platform's own flag counts. */
  static Lateness marked(boolean isLate) {
    return new Lateness(Optional.empty(), 0, isLate, Optional.empty());
  }

  static Lateness at(HandinTime time, long days, Optional<String> doubt) {
    return days > 0 && time.source() == HandinTime.Source.SHALLOW_COMMIT
        ? unknown(
            false,
            "the clone is shallow, and the work may be older than its commits; run git fetch --unshallow in it")
        : new Lateness(Optional.of(time), days, days > 0, doubt);
  }

  /** {@code isUsual} says that such work never has a time, as on Canvas, so it needs no look. */
  static Lateness untimed(Candidate work, boolean isUsual) {
    if (work.markedLate()) {
      return unknown(true, "marked late, but the download does not say by how much");
    }
    if (work.attempt().isAClone()) {
      return unknown(false, "the clone's last commit cannot be read");
    }
    return isUsual ? marked(false) : unknown(false, "the time of handing in is not known");
  }

  private static Lateness unknown(boolean isLate, String why) {
    return new Lateness(
        Optional.empty(), 0, isLate, Optional.of("nothing is taken off for lateness: " + why));
  }
}
