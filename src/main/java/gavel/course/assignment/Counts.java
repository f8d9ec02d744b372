package gavel.course.assignment;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Which of a student's attempts counts for each problem. */
public enum Counts {
  LAST,
  BEST;

  private static final BigDecimal ALL = BigDecimal.valueOf(100);

  /** Less than any two scores can differ by. */
  private static final BigDecimal A_HAIR = new BigDecimal("0.001");

  /** One attempt. */
  public interface Work {
    boolean holds(Task task);

    /** Empty under a judge error. */
    Optional<BigDecimal> points(Task task);

    long daysLate();

    /** The file in which its program for a problem starts, or "". */
    String program(Task task);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  static Optional<Counts> parse(String typed) {
    return Stream.of(values()).filter(rule -> rule.name().equalsIgnoreCase(typed)).findFirst();
  }

  /**
   * For a student's page and the gradebook. Empty if there was no choice.
   *
   * @param programs the file that counts for each problem, or ""
   */
  public Optional<String> fact(int attempts, List<String> programs) {
    boolean areShared =
        programs.stream()
            .anyMatch(file -> !file.isEmpty() && Collections.frequency(programs, file) > 1);
    return Optional.of(
            "of "
                + attempts
                + " attempts, the "
                + label()
                + " counts for each problem"
                + (this == LAST && areShared
                    ? "; a file that may be for another problem never lowers a mark"
                    : ""))
        .filter(any -> attempts > 1);
  }

  /**
   * By the id of each problem that some attempt holds. What comes after a contest is only practice.
   */
  public <W extends Work> Map<String, W> choose(Assignment assignment, List<W> oldestFirst) {
    List<W> serious =
        oldestFirst.stream()
            .filter(work -> assignment.contest().isEmpty() || work.daysLate() == 0)
            .toList();
    return this == LAST ? last(assignment, serious) : best(assignment, serious);
  }

  private static <W extends Work> Map<String, W> last(Assignment assignment, List<W> oldestFirst) {
    Map<String, W> chosen = new HashMap<>();
    for (Task task : assignment.tasks()) {
      for (int i = oldestFirst.size() - 1; i >= 0; i--) {
        W work = oldestFirst.get(i);
        if (work.holds(task)) {
          chosen.merge(
              task.id(),
              work,
              (later, earlier) ->
                  worth(earlier, task).compareTo(worth(later, task)) > 0 ? earlier : later);
          if (!mayBeForAnother(assignment, work, task)) {
            break;
          }
        }
      }
    }
    return chosen;
  }

  /**
   * Two problems may ask for a file of one name. Even their tests cannot tell which one it is for,
   * as some pass by chance.
   */
  private static boolean mayBeForAnother(Assignment assignment, Work work, Task task) {
    return !work.program(task).isEmpty()
        && assignment.tasks().stream()
            .anyMatch(
                other ->
                    !other.id().equals(task.id())
                        && work.program(other).equals(work.program(task)));
  }

  /**
   * One late problem makes the whole assignment late, so each day of lateness is tried as a
   * cut-off. Marks by hand are taken as full, so that giving them never changes the choice.
   */
  private static <W extends Work> Map<String, W> best(Assignment assignment, List<W> oldestFirst) {
    Map<String, W> best = Map.of();
    BigDecimal bestMark = BigDecimal.ONE.negate();
    for (long days : oldestFirst.stream().map(Work::daysLate).distinct().sorted().toList()) {
      Map<String, W> chosen = new HashMap<>();
      BigDecimal points = HandMark.total(assignment.byHand());
      for (Task task : assignment.tasks()) {
        Comparator<W> byPoints = Comparator.comparing(work -> worth(work, task));
        Optional<W> pick =
            oldestFirst.stream()
                .filter(work -> work.daysLate() <= days && work.holds(task))
                .reduce((earlier, later) -> byPoints.compare(earlier, later) > 0 ? earlier : later);
        pick.ifPresent(work -> chosen.put(task.id(), work));
        points = points.add(pick.map(work -> worth(work, task)).orElse(BigDecimal.ZERO));
      }
      BigDecimal off =
          assignment.dueDate().map(due -> due.percentOff(days)).orElse(BigDecimal.ZERO);
      BigDecimal mark = points.multiply(ALL.subtract(off));
      if (!chosen.isEmpty() && mark.compareTo(bestMark) > 0) {
        best = chosen;
        bestMark = mark;
      }
    }
    return best;
  }

  /** Work with a judge error may be the best, unless other work has full marks. */
  private static BigDecimal worth(Work work, Task task) {
    return work.points(task)
        .orElse(
            task.hasNoMaximum()
                ? BigDecimal.valueOf(Long.MAX_VALUE)
                : task.weight().subtract(A_HAIR));
  }
}
