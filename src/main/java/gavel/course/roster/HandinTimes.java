package gavel.course.roster;

import gavel.core.Lazy;
import gavel.course.download.CommitTimes;
import gavel.course.download.Layout;
import gavel.course.download.Upload;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** When each student handed in, as far as the download or the roster tells. */
final class HandinTimes {
  /** {@code byCommit} marks a time that the student could have set. */
  record Time(ZonedDateTime at, boolean byCommit) {}

  private final Enrolment enrolment;
  private final CommitTimes commits;
  private final ZoneId zone;
  private final Optional<Worksheet> worksheet;
  private final Map<Student, Lazy<Optional<Time>>> times = new ConcurrentHashMap<>();

  /** A platform's times name no zone, so they are taken to be in {@code zone}. */
  HandinTimes(Enrolment enrolment, CommitTimes commits, ZoneId zone) {
    this.enrolment = enrolment;
    this.commits = commits;
    this.zone = zone;
    worksheet =
        enrolment
            .roster()
            .filter(roster -> enrolment.layout() == Layout.MOODLE)
            .flatMap(Worksheet::of);
  }

  /** Safe to call from several threads. It may run git. */
  Optional<Time> of(Student student) {
    return times.computeIfAbsent(student, absent -> new Lazy<>(() -> find(student))).get();
  }

  /** By the platform's own due date. */
  boolean isMarkedLate(Student student) {
    return student.late()
        || worksheet.flatMap(sheet -> enrolment.row(student).filter(sheet::saysLate)).isPresent();
  }

  private Optional<Time> find(Student student) {
    Optional<Upload> upload = enrolment.upload(student);
    return upload
        .flatMap(Upload::time)
        .map(local -> local.atZone(zone))
        .or(
            () ->
                worksheet
                    .flatMap(sheet -> enrolment.row(student).flatMap(sheet::handedIn))
                    .map(moment -> moment.in(zone)))
        .map(at -> new Time(at, false))
        .or(
            () ->
                upload
                    .filter(work -> !work.isNamedByThePlatform())
                    .flatMap(commits::of)
                    .map(at -> new Time(at.withZoneSameInstant(zone), true)));
  }
}
