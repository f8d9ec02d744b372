package gavel.course.roster;

import gavel.course.download.Attempt;
import gavel.course.download.GitHistory;
import gavel.course.download.Layout;
import gavel.course.download.Upload;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * When each student handed in, as far as the download or the roster tells. Safe to call from
 * several threads.
 */
final class HandinTimes {
  /** How a time is known. */
  enum Source {
    PLATFORM,
    /** The student could have set it. */
    COMMIT,
    /** The first commit of a shallow clone: the work may be older. */
    CUT_OFF_HISTORY
  }

  record Time(ZonedDateTime at, Source source) {}

  private final Enrolment enrolment;
  private final GitHistory git;
  private final ZoneId zone;
  private final Optional<Worksheet> worksheet;

  /** A platform's times name no zone, so they are taken to be in {@code zone}. */
  HandinTimes(Enrolment enrolment, GitHistory git, ZoneId zone) {
    this.enrolment = enrolment;
    this.git = git;
    this.zone = zone;
    worksheet =
        enrolment
            .roster()
            .filter(roster -> enrolment.layout() == Layout.MOODLE)
            .flatMap(Worksheet::of);
  }

  /** In a clone, only changes to {@code files} count, unless there are none. This may run git. */
  Optional<Time> of(Student student, Attempt attempt, List<String> files) {
    if (attempt.isAClone()) {
      return git.lastChange(student.label(), attempt, files)
          .map(
              commit ->
                  new Time(
                      commit.time().atZone(zone),
                      commit.isCutOff() ? Source.CUT_OFF_HISTORY : Source.COMMIT));
    }
    return attempt
        .time()
        .or(
            () ->
                worksheet
                    .filter(any -> attempt.layout() == Layout.MOODLE)
                    .flatMap(sheet -> enrolment.row(student).flatMap(sheet::handedIn)))
        .map(local -> new Time(local.atZone(zone), Source.PLATFORM));
  }

  /**
   * The work as it was at a deadline: without the attempts that are known to have come later, and
   * with a clone as it was then. Empty if nothing is left.
   */
  Optional<Upload> asOf(Student student, Upload work, Instant deadline) {
    List<Attempt> inTime = new ArrayList<>();
    for (Attempt attempt : work.attempts()) {
      if (of(student, attempt, List.of())
          .filter(time -> time.at().toInstant().isAfter(deadline))
          .isEmpty()) {
        inTime.add(attempt);
      } else if (attempt.isAClone()) {
        git.asOf(student.label(), attempt, deadline).ifPresent(inTime::add);
      }
    }
    return work.with(inTime);
  }

  /** By the platform's own due date. */
  boolean isMarkedLate(Student student, Attempt attempt) {
    return attempt.late()
        || worksheet.flatMap(sheet -> enrolment.row(student).filter(sheet::saysLate)).isPresent();
  }

  boolean hasAnExtensionOnThePlatform(Student student) {
    return worksheet
        .flatMap(sheet -> enrolment.row(student).filter(sheet::tellsOfAnExtension))
        .isPresent();
  }
}
