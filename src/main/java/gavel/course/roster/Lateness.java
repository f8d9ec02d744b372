package gavel.course.roster;

import gavel.course.download.Attempt;
import java.util.Optional;

/**
 * How late one student's graded work is.
 *
 * @param time when it was handed in, if that is known
 * @param isLate also if the platform says so and the time is not known
 * @param doubt why the days may be wrong
 */
record Lateness(
    Optional<HandinTimes.Time> time, long days, boolean isLate, Optional<String> doubt) {
  static final Lateness NONE = new Lateness(Optional.empty(), 0, false, Optional.empty());

  /** With no due date, only the platform's word counts. */
  static Lateness marked(boolean isLate) {
    return new Lateness(Optional.empty(), 0, isLate, Optional.empty());
  }

  static Lateness at(HandinTimes.Time time, long days, boolean mayHaveAnExtension) {
    if (days > 0 && time.source() == HandinTimes.Source.CUT_OFF_HISTORY) {
      return unknown(
          false,
          "the clone is shallow, and the work may be older than its commits; run git fetch --unshallow in it");
    }
    return new Lateness(
        Optional.of(time),
        days,
        days > 0,
        Optional.of("late, but Moodle tells of an extension; give its date as 'due' in --adjust")
            .filter(any -> days > 0 && mayHaveAnExtension));
  }

  /**
   * {@code isExpected} is false where a time is missing that other students have, or that late work
   * needs.
   */
  static Lateness untimed(Attempt attempt, boolean isMarkedLate, boolean isExpected) {
    if (isMarkedLate) {
      return unknown(true, "marked late, but the download does not say by how much");
    }
    if (attempt.isAClone()) {
      return unknown(false, "the clone's last commit cannot be read");
    }
    return isExpected ? NONE : unknown(false, "the time of handing in is not known");
  }

  private static Lateness unknown(boolean isLate, String why) {
    return new Lateness(
        Optional.empty(), 0, isLate, Optional.of("nothing is taken off for lateness: " + why));
  }
}
