package gavel.course.roster;

import gavel.base.Decimals;
import gavel.base.Moment;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.HandMark;
import gavel.course.sheet.Columns;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Reads what a teacher typed for one student, in a row of a sheet or in a form.
 *
 * @param cells gives the text under a column's name, unless it is blank
 */
public record AdjustmentCells(
    Assignment assignment, Function<String, Optional<String>> cells, Consumer<String> faults) {
  public static List<String> columnsOf(Assignment assignment) {
    return Stream.concat(
            Columns.DECISIONS.stream(), assignment.byHand().stream().map(HandMark::name))
        .toList();
  }

  public Adjustment read() {
    return new Adjustment(
        assignment.byHand().stream().flatMap(mark -> given(mark).stream()).toList(),
        number("score"),
        number("add"),
        due(),
        cells.apply("group"),
        cells.apply("comment").stream().toList());
  }

  private Optional<GivenMark> given(HandMark mark) {
    Optional<BigDecimal> points = number(mark.name());
    if (points
        .filter(typed -> typed.signum() < 0 || typed.compareTo(mark.maxScore()) > 0)
        .isPresent()) {
      faults.accept(
          "'%s' in the column '%s' is not from 0 to its maximum of %s"
              .formatted(
                  cells.apply(mark.name()).orElseThrow(),
                  mark.name(),
                  Decimals.plain(mark.maxScore())));
      return Optional.empty();
    }
    return points.map(typed -> new GivenMark(mark, typed));
  }

  private Optional<BigDecimal> number(String column) {
    String typed = cells.apply(column).orElse("");
    boolean isNegative = !column.equals("score") && typed.matches("'?[-−–].*");
    String unsigned = typed.replaceFirst(isNegative ? "^'?." : "^'?\\+", "");
    Optional<BigDecimal> number = ImportSheet.points(unsigned.replaceFirst("^ ?(?=[.,]\\d)", "0"));
    BigDecimal mostPlausible = assignment.maxScore().multiply(BigDecimal.valueOf(2));
    if (number.isEmpty() && !typed.isEmpty()) {
      faults.accept(
          "'" + typed + "' in the column '" + column + "' is not a number of points, such as 7.5");
    } else if (typed.matches("\\D*[1-9]\\d{0,2}[.,]\\d{3}")
        && number.orElseThrow().movePointRight(3).compareTo(mostPlausible) <= 0) {
      faults.accept("'" + typed + "' could have thousands or decimals; write it as 1250 or 1.25");
    }
    return number.map(points -> (isNegative ? points.negate() : points).stripTrailingZeros());
  }

  private Optional<Moment> due() {
    Optional<String> typed = cells.apply("due");
    Optional<Moment> due = typed.flatMap(Moment::parse);
    if (typed.isPresent() && (due.isEmpty() || assignment.dueDate().isEmpty())) {
      faults.accept(
          due.isEmpty()
              ? "'"
                  + typed.get()
                  + "' is not understood as a date, or could be two; write it as "
                  + Moment.EXAMPLE
              : "gives an extension, but the assignment has no 'due'");
    }
    return due;
  }
}
