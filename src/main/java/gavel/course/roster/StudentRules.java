package gavel.course.roster;

import gavel.base.Moment;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.DueDate;
import gavel.course.assignment.HandMark;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An assignment's dates and the teacher's decisions, as they apply to one student.
 *
 * @param group the name of the student's group, or ""
 */
public record StudentRules(Assignment assignment, Optional<Adjustment> decided, String group) {
  /** The zone in which times are shown, and in which a platform's are taken to be. */
  static ZoneId localZone(Assignment assignment) {
    ZoneId zone = DueDate.zoneOf(assignment.dueDate());
    return zone.equals(Moment.ANYWHERE_ON_EARTH) ? ZoneId.systemDefault() : zone;
  }

  public Adjustment adjustment() {
    return decided.orElse(Adjustment.NONE);
  }

  public Optional<ZonedDateTime> due() {
    return assignment
        .dueDate()
        .map(known -> extension().orElse(known.due()).in(DueDate.zoneOf(assignment.dueDate())));
  }

  public boolean isExtended() {
    return extension().isPresent();
  }

  /** The class's date may have been moved past it. */
  private Optional<Moment> extension() {
    ZoneId zone = DueDate.zoneOf(assignment.dueDate());
    return assignment
        .dueDate()
        .flatMap(
            known -> adjustment().due().filter(own -> own.in(zone).isAfter(known.due().in(zone))));
  }

  /** The last second in which the student's work is in time. */
  public Optional<Instant> deadline() {
    return due().map(own -> assignment.dueDate().orElseThrow().lastInTime(own));
  }

  /** The last second in which a server takes their work, which is never before their deadline. */
  public Optional<Instant> closes() {
    return assignment
        .admission()
        .closes()
        .map(usual -> deadline().filter(usual::isBefore).orElse(usual));
  }

  public long daysLate(Instant handedIn) {
    return assignment
        .dueDate()
        .map(known -> known.daysLate(due().orElseThrow(), handedIn.atZone(localZone(assignment))))
        .orElse(0L);
  }

  /** Why work that is late may not be meant to be. {@code team} has the rules of every member. */
  public Optional<String> unsharedExtension(List<StudentRules> team) {
    return Optional.of(
            "late, but a teammate has an extension; to share it, give each member a 'due' of their own")
        .filter(any -> !isExtended() && team.stream().anyMatch(StudentRules::isExtended));
  }

  /** {@code sender} is the member who handed the work in, if that is known. */
  public String groupFact(Optional<String> sender) {
    return "graded on the work of the group "
        + group
        + sender.map(name -> ", handed in by " + name).orElse("");
  }

  /** {@code handedIn} is the time of the work that counts, if there is any and it is known. */
  public Circumstances circumstances(
      boolean hasWork, Optional<Instant> handedIn, List<String> facts, List<String> doubts) {
    Adjustment adjustment = adjustment();
    List<HandMark> byHand = assignment.byHand();
    long days = handedIn.map(this::daysLate).orElse(0L);
    List<String> allFacts = new ArrayList<>(facts);
    if (isExtended()) {
      due().ifPresent(own -> allFacts.add("the due date was extended to " + shown(own)));
    }
    return new Circumstances(
        decided.isPresent(),
        group,
        handedIn
            .filter(any -> due().isPresent())
            .map(time -> Moment.format(time.atZone(localZone(assignment))))
            .orElse(""),
        due().map(StudentRules::shown).orElse(""),
        days,
        assignment.dueDate().map(known -> known.percentOff(days)).orElse(BigDecimal.ZERO),
        byHand.stream().flatMap(mark -> adjustment.given(mark).stream()).toList(),
        adjustment.awaited(byHand, hasWork),
        adjustment.score().orElse(null),
        adjustment.add().orElse(BigDecimal.ZERO),
        String.join("\n", adjustment.comments()),
        allFacts,
        doubts);
  }

  /** A due date that lasts to the end of its minute is shown without seconds, as it was typed. */
  private static String shown(ZonedDateTime due) {
    return Moment.format(due.getSecond() == 59 ? due.withSecond(0) : due);
  }
}
