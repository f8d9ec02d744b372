package gavel.course.roster;

import static java.util.Objects.requireNonNull;

import gavel.base.Moment;
import gavel.base.Parallel;
import gavel.base.store.Folders;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.DueDate;
import gavel.course.download.Attempt;
import gavel.course.download.GitHistory;
import gavel.course.download.Layout;
import gavel.course.download.Upload;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A class with its due date and its teacher's decisions applied: whose work counts for each
 * student, and what becomes of its score. Safe to call from several threads.
 */
public final class Term {
  private final Enrolment enrolment;
  private final Optional<DueDate> dueDate;
  private final boolean asOfDue;
  private final ZoneId dueZone;
  private final ZoneId platformZone;
  private final Map<Student, Adjustment> adjustments;
  private final HandinTimes times;
  private final Groups groups;
  private final Map<String, Student> byLabel = new HashMap<>();
  private final boolean expectsNoTimes;
  private final List<GradebookRow> seats;

  /**
   * Reads the sheet of adjustments, if there is one.
   *
   * @param asOfDue whether work is taken as it was at each student's due date
   * @throws BadInputException if the sheet has faults
   */
  public Term(
      Enrolment enrolment,
      Assignment assignment,
      Optional<Path> sheet,
      boolean asOfDue,
      GitHistory git,
      int jobs) {
    this.enrolment = enrolment;
    this.asOfDue = asOfDue;
    dueDate = assignment.dueDate();
    dueZone = dueDate.flatMap(known -> known.due().zone()).orElseGet(ZoneId::systemDefault);
    platformZone = dueZone.equals(Moment.ANYWHERE_ON_EARTH) ? ZoneId.systemDefault() : dueZone;
    adjustments =
        sheet.map(file -> AdjustmentSheet.read(file, enrolment, assignment)).orElse(Map.of());
    times = new HandinTimes(enrolment, git, platformZone);
    groups = new Groups(enrolment, adjustments, times);
    enrolment.students().forEach(student -> byLabel.put(student.label(), student));
    expectsNoTimes =
        !enrolment.hasSeveralDownloads()
            && lastAttempts()
                .noneMatch(attempt -> attempt.isAClone() || attempt.time().isPresent());
    seats =
        Parallel.map(
            enrolment.students().stream().filter(student -> !groups.isAGroup(student)).toList(),
            jobs,
            student ->
                seat(
                    student,
                    asOfDue ? workInTime(student) : enrolment.upload(holder(student)),
                    Map.of()));
  }

  /** In the order of the gradebook. Each has the time of the student's last upload or commit. */
  public List<GradebookRow> seats() {
    return seats;
  }

  /**
   * The seat with the time at which the graded files were handed in, which may be an earlier one.
   */
  public GradebookRow settle(GradebookRow seat, Map<Attempt, List<String>> gradedFiles) {
    return seat(student(seat), seat.work(), gradedFiles);
  }

  /** What the student had handed in by their due date, if they handed in more after it. */
  public Optional<Upload> earlierWorkInTime(GradebookRow seat) {
    return seat.standing().daysLate() > 0 ? workInTime(student(seat)) : Optional.empty();
  }

  /** What gavel had to assume about times, and could not find out. */
  public List<String> notices() {
    if (dueDate.isEmpty()) {
      return List.of();
    }
    List<String> notices = new ArrayList<>();
    boolean isGiven = dueDate.get().due().zone().isPresent();
    if (!isGiven
        || seats.stream()
            .anyMatch(
                seat ->
                    !seat.standing().handedIn().isEmpty()
                        && !seat.work().orElseThrow().last().isAClone())) {
      notices.add(
          "times that name no time zone are assumed to be in "
              + (platformZone instanceof ZoneOffset offset
                  ? ZoneId.ofOffset("UTC", offset)
                  : platformZone)
              + (isGiven && platformZone.equals(dueZone)
                  ? ", as the due date is"
                  : ", as this machine is; give 'due' your platform's zone to choose another"));
    }
    if (lastAttempts().anyMatch(Attempt::isAClone)) {
      notices.add(
          "the times of hand-ins are their commits' dates, which are the students' own word");
    }
    long untimed =
        seats.stream()
            .filter(seat -> seat.work().isPresent() && seat.standing().handedIn().isEmpty())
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

  private GradebookRow seat(
      Student student, Optional<Upload> work, Map<Attempt, List<String>> gradedFiles) {
    Adjustment adjustment = adjustment(student);
    Optional<Groups.Shared> group = groups.of(student);
    Student holder = holder(student);
    Lateness lateness =
        work.map(upload -> lateness(student, upload, gradedFiles)).orElse(Lateness.NONE);
    List<String> doubts = new ArrayList<>(group.flatMap(Groups.Shared::doubt).stream().toList());
    work.filter(Upload::isOrderedByDownload)
        .ifPresent(
            upload ->
                doubts.add(
                    "has different work in several downloads; that in "
                        + Folders.name(upload.last().download())
                        + ", which was named last, is taken as the latest"));
    if ((asOfDue || dueDate.filter(DueDate::costsPoints).isPresent())
        && adjustment.score().isEmpty()
        && adjustment.add().isEmpty()) {
      lateness.doubt().ifPresent(doubts::add);
    }
    if (work.isEmpty() && holder.handedIn()) {
      doubts.add("all the work came after the due date, so --as-of due leaves none to grade");
    }
    Standing standing =
        new Standing(
            adjustments.containsKey(student),
            group.map(Groups.Shared::name).orElse(""),
            lateness.time().map(time -> Moment.format(time.at())).orElse(""),
            due(student).map(Term::shown).orElse(""),
            lateness.days(),
            dueDate.map(known -> known.percentOff(lateness.days())).orElse(BigDecimal.ZERO),
            adjustment.score().orElse(null),
            adjustment.add().orElse(BigDecimal.ZERO),
            String.join("\n", adjustment.comments()),
            facts(student, work, gradedFiles.keySet(), lateness),
            doubts);
    return new GradebookRow(
        new Student(
            student.label(),
            student.id(),
            student.name(),
            work.isPresent(),
            lateness.isLate(),
            student.unlisted(),
            student.page()),
        work,
        holder.equals(student)
            || (groups.isAGroup(holder) && group.orElseThrow().members().get(0).equals(student)),
        work.flatMap(enrolment::moodleTeam),
        standing);
  }

  /** Sentences for the student, on which work was graded and how its time is known. */
  private List<String> facts(
      Student student, Optional<Upload> work, Set<Attempt> graded, Lateness lateness) {
    List<String> facts = new ArrayList<>();
    Student holder = holder(student);
    if (!holder.equals(student)) {
      facts.add(
          "graded on the work of the group "
              + groups.of(student).orElseThrow().name()
              + (groups.isAGroup(holder) ? "" : ", handed in by " + holder.label()));
    }
    if (asOfDue
        && !work.map(Upload::attempts).equals(enrolment.upload(holder).map(Upload::attempts))) {
      facts.add("what came after the due date is not graded");
    }
    work.filter(upload -> upload.attempts().size() > 1)
        .ifPresent(
            upload ->
                facts.add(
                    Set.of(upload.last()).containsAll(graded)
                        ? "the last of " + upload.attempts().size() + " attempts counts"
                        : "graded files of earlier uploads, which the last of "
                            + upload.attempts().size()
                            + " lacks"));
    if (adjustment(student).due().isPresent()) {
      facts.add("the due date was extended to " + shown(due(student).orElseThrow()));
    }
    if (lateness.time().filter(time -> time.source() != HandinTimes.Source.PLATFORM).isPresent()) {
      facts.add(
          "the time is that of the last commit that changed a graded file, which is the student's own word");
    }
    return facts;
  }

  private Lateness lateness(Student student, Upload work, Map<Attempt, List<String>> gradedFiles) {
    Attempt newest =
        work.attempts().stream()
            .filter(gradedFiles::containsKey)
            .reduce((earlier, later) -> later)
            .orElse(work.last());
    Student owner = timeKeeper(student);
    boolean isMarkedLate = times.isMarkedLate(owner, newest);
    // Only a due date is worth running git for.
    if (dueDate.isEmpty()) {
      return Lateness.marked(isMarkedLate);
    }
    return times
        .of(owner, newest, gradedFiles.getOrDefault(newest, List.of()))
        .map(
            time ->
                Lateness.at(
                    time,
                    dueDate.orElseThrow().daysLate(due(student).orElseThrow(), time.at()),
                    adjustment(student).due().isEmpty()
                        && times.hasAnExtensionOnThePlatform(student)))
        .orElseGet(
            () ->
                Lateness.untimed(
                    newest, isMarkedLate, expectsNoTimes || newest.layout() != Layout.PLAIN));
  }

  private Optional<Upload> workInTime(Student student) {
    Instant deadline = dueDate.orElseThrow().lastInTime(due(student).orElseThrow());
    return enrolment
        .upload(holder(student))
        .flatMap(work -> times.asOf(timeKeeper(student), work, deadline));
  }

  /** Whose upload counts for this student. */
  private Student holder(Student student) {
    return groups.of(student).flatMap(Groups.Shared::holder).orElse(student);
  }

  /** Whose row of the roster has that upload's time. A team has no row, but its members have. */
  private Student timeKeeper(Student student) {
    return groups.isAGroup(holder(student)) ? student : holder(student);
  }

  private Optional<ZonedDateTime> due(Student student) {
    return dueDate.map(known -> adjustment(student).due().orElse(known.due()).in(dueZone));
  }

  /** A due date that lasts to the end of its minute is shown as people type it. */
  private static String shown(ZonedDateTime due) {
    return Moment.format(due.getSecond() == 59 ? due.withSecond(0) : due);
  }

  private Adjustment adjustment(Student student) {
    return adjustments.getOrDefault(student, Adjustment.NONE);
  }

  private Student student(GradebookRow seat) {
    return requireNonNull(byLabel.get(seat.student().label()));
  }

  private Stream<Attempt> lastAttempts() {
    return enrolment.students().stream()
        .flatMap(student -> enrolment.upload(student).stream())
        .map(Upload::last);
  }
}
