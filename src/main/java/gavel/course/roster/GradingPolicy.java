package gavel.course.roster;

import static java.util.Objects.requireNonNull;

import gavel.base.BadInputException;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.DueDate;
import gavel.course.download.Attempt;
import gavel.course.download.HandinTime;
import gavel.course.download.Layout;
import gavel.course.download.Upload;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Applies the due date, the groups and the teacher's adjustments to a class. It says which attempts
 * could count for a student, and what becomes of the score. Safe to call from several threads.
 */
public final class GradingPolicy {
  private final Enrolment enrolment;
  private final Optional<DueDate> dueDate;
  private final boolean asOfDue;
  private final Assignment assignment;
  private final ZoneId platformZone;

  private final Decisions decisions;
  private final Groups groups;
  private final Optional<Worksheet> worksheet;
  private final Map<Student, List<Candidate>> candidates = new LinkedHashMap<>();
  private final boolean expectsNoTimes;

  /**
   * Reads the sheet of adjustments, if there is one.
   *
   * @param asOfDue whether work is graded as it was at each student's due date
   * @throws BadInputException if the sheet has faults, or the roster has a time that cannot be read
   */
  public GradingPolicy(
      Enrolment enrolment, Assignment assignment, Optional<Path> sheet, boolean asOfDue) {
    this.enrolment = enrolment;
    this.asOfDue = asOfDue;
    dueDate = assignment.dueDate();
    this.assignment = assignment;
    platformZone = StudentRules.localZone(assignment);
    decisions =
        sheet.map(file -> AdjustmentSheet.read(file, enrolment, assignment)).orElse(Decisions.NONE);
    groups = new Groups(enrolment, decisions.byStudent());
    worksheet =
        enrolment
            .roster()
            .filter(any -> enrolment.layout() == Layout.MOODLE)
            .flatMap(Worksheet::of);
    for (Student student : enrolment.students()) {
      if (!groups.isAGroup(student)) {
        candidates.put(
            student, senders(student).flatMap(sender -> sentBy(sender, student)).toList());
      }
    }
    expectsNoTimes =
        enrolment.downloads().each().size() == 1
            && everyCandidate()
                .map(Candidate::attempt)
                .noneMatch(work -> work.isAClone() || work.time().isPresent());
  }

  /** In the order of the gradebook. */
  public List<Student> students() {
    return List.copyOf(candidates.keySet());
  }

  /**
   * Every attempt of the student's and of their group's, with the senders in the gradebook's order.
   */
  public List<Candidate> candidates(Student student) {
    return requireNonNull(candidates.get(student));
  }

  /** Everyone who is graded on the same work as this student, who is among them. */
  public List<Student> team(Student student) {
    return groups.of(student).map(Groups.Group::members).orElse(List.of(student));
  }

  /** The name of the student's group, or "". */
  public String group(Student student) {
    return groups
        .of(student)
        .map(Groups.Group::name)
        .or(() -> enrolment.copiedTeam(student))
        .orElse("");
  }

  /**
   * The rows of a sheet in which staff can give the marks by hand; none if there are no such marks.
   */
  public List<List<String>> sheetToMark() {
    return assignment.byHand().isEmpty()
        ? List.of()
        : decisions.withRoomFor(
            assignment.byHand(),
            students().stream().filter(student -> !candidates(student).isEmpty()).toList());
  }

  public boolean asOfDue() {
    return asOfDue;
  }

  /** The last moment at which the student's work is in time. Empty if there is no due date. */
  public Optional<Instant> deadline(Student student) {
    return rules(student).deadline();
  }

  /** Whether work that the platform marks as late may still be in time for this student. */
  public boolean hasExtraTime(Student student) {
    return adjustment(student).due().isPresent() || !dueDate.orElseThrow().grace().isZero();
  }

  /** Everything but the files that bears on this student's row, as text for shards to compare. */
  public String summary(Student student) {
    return List.of(
            student,
            adjustment(student),
            group(student),
            dueDate,
            deadline(student),
            asOfDue,
            candidates(student).stream()
                .map(work -> List.of(work.time(), work.markedLate()))
                .toList())
        .toString();
  }

  /** What gavel had to assume about times, and what it could not find out. */
  public List<String> notices() {
    if (dueDate.isEmpty()) {
      return List.of();
    }
    List<String> notices = new ArrayList<>();
    boolean hasZone = dueDate.get().due().zone().isPresent();
    if (!hasZone
        || everyCandidate()
            .anyMatch(
                work -> work.time().isPresent() && work.attempt().layout() != Layout.SERVER)) {
      notices.add(
          "times that name no time zone are assumed to be in "
              + (platformZone instanceof ZoneOffset offset
                  ? ZoneId.ofOffset("UTC", offset)
                  : platformZone)
              + (hasZone && platformZone.equals(DueDate.zoneOf(dueDate))
                  ? ", as the due date is"
                  : ", as this machine is; give 'due' your platform's zone to choose another"));
    }
    if (everyCandidate().anyMatch(work -> work.attempt().isAClone())) {
      notices.add("the times of hand-ins are the dates of commits, which students can set");
    }
    long untimed =
        candidates.values().stream()
            .filter(all -> !all.isEmpty())
            .filter(
                all ->
                    all.stream()
                        .noneMatch(work -> work.time().isPresent() || work.attempt().isAClone()))
            .count();
    if (untimed > 0) {
      notices.add(
          "the time of "
              + untimed
              + " of the hand-ins is not known, so nothing is taken off those"
              + (enrolment.layout() == Layout.MOODLE
                  ? "; Moodle's grading worksheet, given as --roster, has the times"
                  : ""));
    }
    return notices;
  }

  /** The student's row, once it is known which work was graded. */
  public GradebookRow row(Student student, CountedWork work) {
    Adjustment adjustment = adjustment(student);
    Lateness lateness = lateness(student, work);
    Optional<Student> sender = work.newest().map(Candidate::sender);
    List<String> doubts = new ArrayList<>(work.doubts());
    doubts.addAll(decisions.doubts().getOrDefault(student, List.of()));
    if ((asOfDue || dueDate.filter(DueDate::costsPoints).isPresent())
        && adjustment.score().isEmpty()
        && adjustment.add().isEmpty()) {
      lateness.doubt().ifPresent(doubts::add);
    }
    if (sender.isPresent()) {
      worksheet.ifPresent(
          sheet -> enrolment.row(student).map(sheet::doubts).ifPresent(doubts::addAll));
    } else if (candidates(student).isEmpty()
        && worksheet.flatMap(sheet -> enrolment.row(student).filter(sheet::hasATime)).isPresent()) {
      doubts.add(
          "Moodle's worksheet shows a hand-in, but no download holds it; download the submissions again");
    }
    return new GradebookRow(
        student.withWork(sender.isPresent(), lateness.isLate()),
        sender
            .map(who -> groups.isAGroup(who) ? team(student).get(0) : who)
            .orElse(student)
            .equals(student),
        sender.flatMap(
            any ->
                senders(student)
                    .flatMap(who -> enrolment.upload(who).flatMap(enrolment::moodleTeam).stream())
                    .findFirst()),
        rules(student)
            .circumstances(
                sender.isPresent(),
                lateness.time().map(HandinTime::at),
                facts(student, work, lateness),
                doubts));
  }

  private List<String> facts(Student student, CountedWork work, Lateness lateness) {
    List<String> facts = new ArrayList<>();
    Student sender = work.newest().map(Candidate::sender).orElse(student);
    if (!sender.equals(student)) {
      facts.add(
          rules(student)
              .groupFact(Optional.of(sender.label()).filter(any -> !groups.isAGroup(sender))));
    }
    facts.addAll(work.facts());
    if (lateness.time().filter(time -> time.source() != HandinTime.Source.PLATFORM).isPresent()) {
      facts.add(
          "the time is that of the last commit that changed a graded file, which the student can set");
    }
    return facts;
  }

  private Lateness lateness(Student student, CountedWork work) {
    if (work.timedBy().isEmpty() || dueDate.isEmpty()) {
      return Lateness.marked(work.timedBy().filter(Candidate::markedLate).isPresent());
    }
    Candidate timed = work.timedBy().get();
    if (timed.time().isEmpty()) {
      return Lateness.untimed(
          timed,
          (expectsNoTimes || !work.newest().orElseThrow().isAddedByHand())
              && candidates(student).stream().allMatch(other -> other.time().isEmpty()));
    }
    HandinTime time = timed.time().get();
    long days = rules(student).daysLate(time.at());
    Optional<String> unshared =
        rules(student).unsharedExtension(team(student).stream().map(this::rules).toList());
    Optional<String> doubt = Optional.empty();
    if (days > 0
        && adjustment(student).due().isEmpty()
        && worksheet
            .flatMap(sheet -> enrolment.row(student).filter(sheet::tellsOfAnExtension))
            .isPresent()) {
      doubt =
          Optional.of("late, but Moodle shows an extension; give its date as 'due' in --adjust");
    } else if (days > 0 && unshared.isPresent()) {
      doubt = unshared;
    } else if (days > 0 && predatesItsTime(timed.attempt(), time)) {
      doubt =
          Optional.of(
              "late by Moodle's worksheet, but the downloaded files are older than that hand-in; download the submissions again");
    } else if (work.newest().orElseThrow().isAddedByHand()) {
      doubt =
          Optional.of(
              "the graded files have no time, so lateness goes by the student's last upload");
    }
    return Lateness.at(time, days, doubt);
  }

  /** A zip's dates have no time zone, so only a gap of over a day counts. */
  private static boolean predatesItsTime(Attempt attempt, HandinTime time) {
    return attempt.layout() == Layout.MOODLE
        && attempt.changed() > 0
        && Instant.ofEpochMilli(attempt.changed()).plus(Duration.ofDays(1)).isBefore(time.at());
  }

  private Stream<Student> senders(Student student) {
    return Stream.concat(
        team(student).stream(),
        groups.of(student).stream().flatMap(group -> group.standIns().stream()));
  }

  /**
   * Moodle's worksheet describes only the latest upload, which is taken to be in the last of
   * Moodle's downloads. A team has no row there, but each {@code member} has one with the team's
   * time.
   */
  private Stream<Candidate> sentBy(Student sender, Student member) {
    List<Attempt> attempts = enrolment.upload(sender).map(Upload::attempts).orElse(List.of());
    Optional<Attempt> described =
        attempts.stream()
            .filter(attempt -> attempt.layout() == Layout.MOODLE)
            .reduce((earlier, later) -> later);
    Optional<Sheet.Row> row = enrolment.row(groups.isAGroup(sender) ? member : sender);
    // A time that cannot be read is an error only if it matters.
    boolean needsTime =
        dueDate.isPresent() || senders(member).filter(Student::handedIn).count() > 1;
    List<Candidate> sent = new ArrayList<>();
    for (Attempt attempt : attempts) {
      Optional<LocalDateTime> local = attempt.time();
      boolean markedLate = attempt.late();
      if (worksheet.isPresent() && row.isPresent() && described.equals(Optional.of(attempt))) {
        local = needsTime ? worksheet.get().handedIn(row.get()) : local;
        markedLate = worksheet.get().saysLate(row.get());
      }
      Optional<HandinTime> time =
          local.map(
              at ->
                  new HandinTime(
                      at.atZone(attempt.layout() == Layout.SERVER ? ZoneOffset.UTC : platformZone)
                          .toInstant(),
                      HandinTime.Source.PLATFORM));
      sent.add(
          new Candidate(
              sender, attempt, enrolment.downloads().numberOf(attempt), time, markedLate));
    }
    return sent.stream();
  }

  private Stream<Candidate> everyCandidate() {
    return candidates.values().stream().flatMap(List::stream);
  }

  public StudentRules rules(Student student) {
    return new StudentRules(
        assignment, Optional.ofNullable(decisions.byStudent().get(student)), group(student));
  }

  private Adjustment adjustment(Student student) {
    return decisions.byStudent().getOrDefault(student, Adjustment.NONE);
  }
}
