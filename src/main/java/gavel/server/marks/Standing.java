package gavel.server.marks;

import gavel.course.assignment.Assignment;
import gavel.course.assignment.Counts;
import gavel.course.assignment.Task;
import gavel.course.assignment.Visibility;
import gavel.course.roster.Adjustment;
import gavel.course.roster.Circumstances;
import gavel.course.roster.GradebookRow;
import gavel.course.roster.Student;
import gavel.course.roster.StudentRules;
import gavel.server.course.Edition;
import gavel.server.store.Attempt;
import gavel.server.store.Decisions;
import gavel.source.handin.HandinStatus;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Where one student stands in one assignment.
 *
 * @param cells what staff have decided for them
 * @param attempts their own and their group's, the oldest first
 * @param isBlind whether the choice of the attempts that count must tell nothing of their scores
 * @param doubts why a person should look at their mark, whichever attempts count
 */
public record Standing(
    Edition edition,
    Student student,
    StudentRules rules,
    List<StudentRules> team,
    Map<String, Decisions.Cell> cells,
    List<Attempt> attempts,
    boolean isBlind,
    List<String> doubts) {

  private record Candidate(Attempt attempt, long daysLate, boolean isBlind) implements Counts.Work {
    @Override
    public String program(Task task) {
      return isBlind ? "" : attempt.result(task).map(Attempt.Summary::program).orElse("");
    }

    @Override
    public boolean holds(Task task) {
      return attempt
          .result(task)
          .filter(result -> result.status() != HandinStatus.MISSING)
          .isPresent();
    }

    @Override
    public Optional<BigDecimal> points(Task task) {
      return attempt.result(task).flatMap(result -> result.points(task));
    }
  }

  public Counts counts() {
    return isBlind ? Counts.LAST : assignment().counts();
  }

  public Assignment assignment() {
    return edition.assignment();
  }

  /** The attempt that counts for each problem that has one, by the problem's id. */
  public Map<String, Attempt> counted() {
    Map<String, Attempt> counted = new HashMap<>();
    counts()
        .choose(
            assignment(),
            attempts.stream()
                .map(attempt -> new Candidate(attempt, rules.daysLate(attempt.received()), isBlind))
                .toList())
        .forEach((problem, candidate) -> counted.put(problem, candidate.attempt()));
    return counted;
  }

  /** Whether an attempt has no result yet, so that the mark may still change by itself. */
  public boolean isWaiting() {
    return attempts.stream()
        .anyMatch(attempt -> attempt.state() != Attempt.State.DONE && !attempt.hasJudgeError());
  }

  /** The final mark. Empty under a judge error, and while a mark by hand is awaited. */
  public Optional<BigDecimal> mark() {
    return row().circumstances().apply(testScore());
  }

  /** Empty under a judge error. */
  public Optional<BigDecimal> testScore() {
    Map<String, Attempt> counted = counted();
    Optional<BigDecimal> sum = Optional.of(BigDecimal.ZERO);
    for (Task task : assignment().tasks()) {
      Attempt attempt = counted.get(task.id());
      if (attempt != null) {
        sum = sum.flatMap(soFar -> attempt.result(task).orElseThrow().points(task).map(soFar::add));
      }
    }
    return sum;
  }

  public GradebookRow row() {
    Map<String, Attempt> counted = counted();
    Optional<Attempt> newest =
        counted.values().stream()
            .max(Comparator.comparingLong(Attempt::id))
            .or(() -> attempts.stream().reduce((earlier, later) -> later));
    Optional<String> teammate =
        newest.map(Attempt::student).filter(sender -> !sender.equals(student.label()));
    List<String> facts = new ArrayList<>();
    teammate.ifPresent(any -> facts.add(rules.groupFact(teammate)));
    counts()
        .fact(
            attempts.size(),
            assignment().tasks().stream()
                .flatMap(
                    task ->
                        Optional.ofNullable(counted.get(task.id()))
                            .flatMap(attempt -> attempt.result(task))
                            .stream())
                .map(Attempt.Summary::program)
                .toList())
        .ifPresent(facts::add);
    Circumstances circumstances =
        rules.circumstances(
            newest.isPresent(),
            newest.map(Attempt::received),
            facts,
            newest.map(this::doubtsAbout).orElse(doubts));
    return new GradebookRow(
        student.withWork(newest.isPresent(), circumstances.daysLate() > 0),
        teammate.isEmpty(),
        Optional.empty(),
        circumstances);
  }

  private List<String> doubtsAbout(Attempt newest) {
    List<String> all = new ArrayList<>();
    if (rules.daysLate(newest.received()) > 0) {
      rules.unsharedExtension(team).ifPresent(all::add);
    }
    Instant since =
        Optional.ofNullable(cells.get(Standings.GROUP))
            .filter(any -> !newest.student().equals(student.label()))
            .map(Decisions.Cell::made)
            .filter(newest.received()::isBefore)
            .orElse(newest.received());
    if (assignment().byHand().stream()
        .map(mark -> cells.get(mark.name()))
        .anyMatch(cell -> cell != null && cell.made().isBefore(since))) {
      all.add("the work that counts came after a mark by hand was given");
    }
    all.addAll(changesInDoubt());
    return all;
  }

  /** Why a change to the assignment may have made the mark wrong. */
  public List<String> changesInDoubt() {
    List<String> all = new ArrayList<>(doubts);
    if (isOutdated()) {
      all.add("graded before the assignment's problems changed; regrade it");
    }
    if (counted().size() < assignment().tasks().size()) {
      leftBehind()
          .forEach(
              gone ->
                  all.add(
                      "handed in "
                          + gone
                          + ", which the assignment no longer has; if it has a new id, check that the work counts there"));
    }
    return all;
  }

  /** The former problems whose latest program is graded for none of today's. */
  private Set<String> leftBehind() {
    Set<String> problems = new TreeSet<>();
    for (Attempt attempt : attempts) {
      List<String> graded =
          assignment().tasks().stream()
              .flatMap(task -> attempt.result(task).stream())
              .map(Attempt.Summary::program)
              .toList();
      attempt
          .results()
          .forEach(
              (problem, result) -> {
                if (!result.program().isEmpty() && graded.contains(result.program())) {
                  problems.remove(problem);
                } else if (result.verdict().isPresent() && assignment().task(problem).isEmpty()) {
                  problems.add(problem);
                }
              });
    }
    return problems;
  }

  /**
   * Whether a result was made from other files than its problem has now, or an attempt lacks a new
   * problem's.
   */
  public boolean isOutdated() {
    return attempts.stream()
        .filter(attempt -> attempt.state() == Attempt.State.DONE)
        .anyMatch(
            attempt ->
                assignment().tasks().stream()
                    .filter(attempt::isFor)
                    .anyMatch(
                        task ->
                            attempt
                                .result(task)
                                .filter(result -> result.version().equals(edition.version(task)))
                                .isEmpty()));
  }

  /**
   * The latest of the times for hidden tests that has come for this student's whole group. As on
   * Gradescope, the due date is the last on which work is taken. An extension holds back even a
   * release.
   */
  public Visibility reached(Instant now, boolean released) {
    boolean isOver =
        team.stream()
            .allMatch(
                member -> member.closes().or(member::deadline).filter(now::isAfter).isPresent());
    boolean isExtended =
        team.stream()
            .anyMatch(
                member -> member.isExtended() && !now.isAfter(member.deadline().orElseThrow()));
    return released && !isExtended
        ? Visibility.AFTER_PUBLISHED
        : isOver ? Visibility.AFTER_DUE_DATE : Visibility.VISIBLE;
  }

  /** Whether some attempt has a hidden test whose time has not come. */
  public boolean withholds(Visibility reached) {
    return attempts.stream()
        .flatMap(attempt -> attempt.results().values().stream())
        .flatMap(result -> result.hidden().stream())
        .anyMatch(
            own -> own.compareTo(reached) > 0 || assignment().visibility().compareTo(reached) > 0);
  }

  /**
   * As the student may know it. They see no mark or comment of staff's before its release. Which
   * attempt is the best would tell of tests that are withheld, so they see their last until then.
   */
  public Standing forTheStudent(Visibility reached, boolean released) {
    Adjustment whole = rules.adjustment();
    Adjustment known =
        released
            ? whole
            : new Adjustment(
                List.of(),
                Optional.empty(),
                Optional.empty(),
                whole.due(),
                whole.group(),
                List.of());
    return new Standing(
        edition,
        student,
        new StudentRules(assignment(), Optional.of(known), rules.group()),
        team,
        Map.of(),
        attempts,
        withholds(reached),
        List.of());
  }
}
