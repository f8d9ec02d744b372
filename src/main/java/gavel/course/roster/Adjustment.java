package gavel.course.roster;

import gavel.base.Moment;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a teacher has decided for one student.
 *
 * @param score in place of the total
 * @param due an extension
 */
record Adjustment(
    Optional<BigDecimal> score,
    Optional<BigDecimal> add,
    Optional<Moment> due,
    Optional<String> group,
    List<String> comments) {
  static final Adjustment NONE =
      new Adjustment(
          Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), List.of());

  /** The column in which another row says something else. */
  Optional<String> disagreement(Adjustment other) {
    return differ("score", score, other.score)
        .or(() -> differ("add", add, other.add))
        .or(() -> differ("due", due, other.due))
        .or(() -> differ("group", group.map(Names::folded), other.group.map(Names::folded)));
  }

  Adjustment and(Adjustment other) {
    return new Adjustment(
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
