package gavel.course.roster;

import gavel.base.Moment;
import gavel.course.assignment.HandMark;
import gavel.course.sheet.Names;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a teacher has decided for one student.
 *
 * @param score replaces the total
 * @param due an extension
 */
public record Adjustment(
    List<GivenMark> given,
    Optional<BigDecimal> score,
    Optional<BigDecimal> add,
    Optional<Moment> due,
    Optional<String> group,
    List<String> comments) {
  public static final Adjustment NONE =
      new Adjustment(
          List.of(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          List.of());

  /** Why a later row cannot be combined with this one, which is on {@code line}. */
  Optional<String> conflict(Adjustment later, Student student, int line) {
    return differ("score", score, later.score)
        .or(() -> differ("add", add, later.add))
        .or(() -> differ("due", due, later.due))
        .or(() -> differ("group", group.map(Names::folded), later.group.map(Names::folded)))
        .or(
            () ->
                given.stream()
                    .map(GivenMark::mark)
                    .flatMap(mark -> differ(mark.name(), given(mark), later.given(mark)).stream())
                    .findFirst())
        .map(
            column ->
                "gives '%s' another '%s' than line %s does"
                    .formatted(student.label(), column, line))
        // Two equal rows may be one bonus typed twice, or two bonuses.
        .or(
            () ->
                add.filter(points -> points.signum() != 0 && later.add.isPresent())
                    .map(
                        any ->
                            "adds points for '%s' again, after line %s; put the total in one row"
                                .formatted(student.label(), line)));
  }

  Optional<GivenMark> given(HandMark mark) {
    return given.stream().filter(one -> one.mark().equals(mark)).findFirst();
  }

  /**
   * The marks that are still to be given. None are if the total is set, or if there is no work to
   * mark and staff have not begun to.
   */
  List<HandMark> awaited(List<HandMark> all, boolean hasWork) {
    return score.isPresent() || (!hasWork && given.isEmpty())
        ? List.of()
        : all.stream().filter(mark -> given(mark).isEmpty()).toList();
  }

  Adjustment and(Adjustment other) {
    return new Adjustment(
        Stream.concat(given.stream(), other.given.stream()).distinct().toList(),
        score.or(other::score),
        add.or(other::add),
        due.or(other::due),
        group.or(other::group),
        Stream.concat(comments.stream(), other.comments.stream()).distinct().toList());
  }

  private static <T> Optional<String> differ(String column, Optional<T> one, Optional<T> other) {
    return Optional.of(column)
        .filter(name -> one.isPresent() && other.isPresent() && !one.equals(other));
  }
}
