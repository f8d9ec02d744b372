package gavel.course.roster;

import gavel.core.Moment;
import gavel.core.Parallel;
import gavel.course.assignment.DueDate;
import gavel.course.download.CommitTimes;
import gavel.course.download.Layout;
import gavel.course.download.Upload;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A class with its due date and its teacher's decisions applied: whose work counts for each
 * student, and what becomes of its score.
 */
public final class Term {
  private final Enrolment enrolment;
  private final Optional<DueDate> dueDate;
  private final ZoneId zone;
  private final Map<Student, Adjustment> adjustments;
  private final HandinTimes times;
  private final Groups groups;
  private final List<Seat> seats;

  /**
   * Reads the sheet of adjustments, if there is one.
   *
   * @throws BadInputException if that has faults
   */
  public Term(
      Enrolment enrolment,
      Optional<DueDate> dueDate,
      Optional<Path> sheet,
      CommitTimes commits,
      int jobs) {
    this.enrolment = enrolment;
    this.dueDate = dueDate;
    zone = dueDate.flatMap(known -> known.due().zone()).orElseGet(ZoneId::systemDefault);
    adjustments =
        sheet
            .map(file -> AdjustmentSheet.read(file, enrolment, dueDate.isPresent()))
            .orElse(Map.of());
    times = new HandinTimes(enrolment, commits, zone);
    groups = new Groups(enrolment, adjustments, times);
    seats =
        Parallel.map(
            enrolment.students().stream().filter(student -> !groups.isAGroup(student)).toList(),
            jobs,
            this::seat);
  }

  /** In the order of the gradebook. */
  public List<Seat> seats() {
    return seats;
  }

  /** What gavel had to assume about times, and could not find out. */
  public List<String> notices() {
    if (dueDate.isEmpty()) {
      return List.of();
    }
    List<String> notices = new ArrayList<>();
    List<Student> holders = enrolment.students().stream().filter(Student::handedIn).toList();
    boolean isGiven = dueDate.get().due().zone().isPresent();
    if (!isGiven
        || holders.stream()
            .flatMap(holder -> times.of(holder).stream())
            .anyMatch(time -> !time.byCommit())) {
      notices.add(
          "times that name no time zone are assumed to be in "
              + (zone instanceof ZoneOffset offset ? ZoneId.ofOffset("UTC", offset) : zone)
              + (isGiven
                  ? ", as the due date is"
                  : ", as this machine is; add a zone to 'due' to choose another"));
    }
    if (holders.stream()
        .flatMap(holder -> times.of(holder).stream())
        .anyMatch(HandinTimes.Time::byCommit)) {
      notices.add(
          "the times of hand-ins are their last commits' dates, which are the students' own word");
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

  private Seat seat(Student student) {
    Adjustment adjustment = adjustments.getOrDefault(student, Adjustment.NONE);
    Optional<Groups.Shared> group = groups.of(student);
    Student holder = group.flatMap(Groups.Shared::holder).orElse(student);
    Optional<Upload> work = enrolment.upload(holder);
    Optional<ZonedDateTime> due =
        dueDate.map(known -> adjustment.due().orElse(known.due()).in(zone));
    // Only a due date is worth running git for.
    Optional<HandinTimes.Time> time =
        due.flatMap(any -> work)
            .flatMap(
                any ->
                    times
                        .of(holder)
                        .or(() -> groups.isAGroup(holder) ? times.of(student) : Optional.empty()));
    long daysLate = time.map(known -> DueDate.daysLate(due.orElseThrow(), known.at())).orElse(0L);
    boolean isOnlyMarkedLate = time.isEmpty() && work.isPresent() && times.isMarkedLate(holder);

    List<String> facts = new ArrayList<>();
    List<String> doubts = new ArrayList<>(group.flatMap(Groups.Shared::doubt).stream().toList());
    group
        .filter(any -> !holder.equals(student))
        .ifPresent(
            shared ->
                facts.add(
                    "graded on the work of the group "
                        + shared.name()
                        + (groups.isAGroup(holder) ? "" : ", handed in by " + holder.label())));
    work.filter(upload -> upload.attempts() > 1)
        .ifPresent(upload -> facts.add("the last of " + upload.attempts() + " attempts counts"));
    adjustment
        .due()
        .ifPresent(
            extension ->
                facts.add("the due date was extended to " + Moment.format(extension.in(zone))));
    time.filter(HandinTimes.Time::byCommit)
        .ifPresent(
            any ->
                facts.add("the time is the last commit's date, which is the student's own word"));
    if (dueDate.filter(DueDate::costsPoints).isPresent()
        && time.isEmpty()
        && adjustment.score().isEmpty()
        && adjustment.add().isEmpty()) {
      if (isOnlyMarkedLate) {
        doubts.add(
            "marked late, but the download does not say by how much, so nothing is taken off");
      } else if (work.filter(Upload::isAClone).isPresent()) {
        doubts.add("the clone's last commit cannot be read, so nothing is taken off");
      }
    }

    Standing standing =
        new Standing(
            adjustments.containsKey(student),
            group.map(Groups.Shared::name).orElse(""),
            time.map(known -> Moment.format(known.at())).orElse(""),
            due.map(Moment::format).orElse(""),
            daysLate,
            dueDate.map(known -> known.percentOff(daysLate)).orElse(BigDecimal.ZERO),
            adjustment.score().orElse(null),
            adjustment.add().orElse(BigDecimal.ZERO),
            String.join("\n", adjustment.comments()),
            facts,
            doubts);
    boolean isOwnWork =
        holder.equals(student)
            || (groups.isAGroup(holder) && group.orElseThrow().members().get(0).equals(student));
    return new Seat(
        new Student(
            student.label(),
            student.id(),
            student.name(),
            work.isPresent(),
            daysLate > 0 || isOnlyMarkedLate,
            student.unlisted(),
            student.page()),
        work,
        isOwnWork,
        standing);
  }
}
