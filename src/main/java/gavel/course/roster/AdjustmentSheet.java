package gavel.course.roster;

import gavel.core.BadInputException;
import gavel.core.Causes;
import gavel.core.Diagnostics;
import gavel.core.Moment;
import gavel.core.Nearest;
import gavel.core.Place;
import gavel.course.roster.Sheet.Row;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads the sheet of a teacher's decisions, and reports all its faults together. */
final class AdjustmentSheet {
  private static final List<String> COLUMNS = List.of("score", "add", "due", "group", "comment");

  private final Roster sheet;
  private final Enrolment enrolment;
  private final boolean hasDueDate;
  private final Diagnostics diagnostics = new Diagnostics();
  private final Map<Student, Map<Row, Adjustment>> rows = new LinkedHashMap<>();

  private AdjustmentSheet(Roster sheet, Enrolment enrolment, boolean hasDueDate) {
    this.sheet = sheet;
    this.enrolment = enrolment;
    this.hasDueDate = hasDueDate;
  }

  static Map<Student, Adjustment> read(Path file, Enrolment enrolment, boolean hasDueDate) {
    Roster sheet =
        Roster.headed(Sheet.read(file))
            .orElseThrow(
                () ->
                    new BadInputException(
                        Place.of(file),
                        "has no row of headings; start it with student, and any of "
                            + String.join(", ", COLUMNS)));
    return new AdjustmentSheet(sheet, enrolment, hasDueDate).read();
  }

  private Map<Student, Adjustment> read() {
    checkHeadings();
    sheet.rows().forEach(this::read);
    diagnostics.throwIfErrors();
    Map<Student, Adjustment> all = new HashMap<>();
    rows.forEach(
        (student, own) ->
            all.put(student, own.values().stream().reduce(Adjustment.NONE, Adjustment::and)));
    return all;
  }

  /** A column that is passed over would lose decisions unseen, so a near miss is a fault. */
  private void checkHeadings() {
    Row header = sheet.header();
    List<String> headings = header.cells().stream().map(Names::letters).toList();
    for (String heading : headings) {
      if (COLUMNS.contains(heading) && Collections.frequency(headings, heading) > 1) {
        diagnostics.error(sheet.place(header), "has two columns '" + heading + "'");
      } else if (!heading.isEmpty()
          && !COLUMNS.contains(heading)
          && Heading.of(heading).isEmpty()) {
        Nearest.to(heading, COLUMNS)
            .filter(meant -> column(meant).isEmpty() && meant.charAt(0) == heading.charAt(0))
            .ifPresent(
                meant ->
                    diagnostics.error(
                        sheet.place(header),
                        "unknown column '" + heading + "'; did you mean '" + meant + "'?"));
      }
    }
    if (COLUMNS.stream().allMatch(name -> column(name).isEmpty())) {
      diagnostics.error(
          sheet.place(header), "has none of the columns " + String.join(", ", COLUMNS));
    }
  }

  private void read(Row row) {
    if (isSplitAtAComma(row)) {
      diagnostics.error(
          sheet.place(row),
          "seems to be split at a comma inside a cell; put that cell in quotes, as in \"7,5\"");
      return;
    }
    Adjustment adjustment =
        new Adjustment(
            number(row, "score"),
            number(row, "add"),
            due(row),
            cell(row, "group"),
            cell(row, "comment").stream().toList());
    student(row)
        .ifPresent(
            student -> {
              Map<Row, Adjustment> earlier =
                  rows.computeIfAbsent(student, absent -> new LinkedHashMap<>());
              earlier.forEach(
                  (other, said) ->
                      said.disagreement(adjustment)
                          .ifPresent(
                              column ->
                                  diagnostics.error(
                                      sheet.place(row),
                                      "gives '"
                                          + student.label()
                                          + "' another '"
                                          + column
                                          + "' than line "
                                          + other.line()
                                          + " does")));
              earlier.put(row, adjustment);
            });
  }

  private boolean isSplitAtAComma(Row row) {
    boolean hasMoreCells =
        IntStream.range(sheet.header().cells().size(), row.cells().size())
            .anyMatch(column -> !row.cell(column).isEmpty());
    return hasMoreCells
        || (row.cells().size() == sheet.header().cells().size()
            && column("comment")
                .filter(
                    comment ->
                        row.cell(comment).matches("\\d\\d?")
                            && row.cell(comment - 1).matches("[-+]?\\d+")
                            && !column("group").equals(Optional.of(comment - 1)))
                .isPresent());
  }

  private Optional<Student> student(Row row) {
    String typed =
        Optional.of(sheet.cell(row, Heading.STUDENT, Heading.ID, Heading.LOGIN, Heading.EMAIL))
            .filter(text -> !text.isEmpty())
            .orElse(sheet.name(row));
    try {
      return Optional.of(enrolment.find(typed));
    } catch (BadInputException e) {
      diagnostics.error(sheet.place(row), typed.isEmpty() ? "names no student" : Causes.of(e));
      return Optional.empty();
    }
  }

  private Optional<BigDecimal> number(Row row, String column) {
    return cell(row, column)
        .flatMap(
            typed -> {
              boolean isNegative = column.equals("add") && typed.matches("'?[-−–].*");
              Optional<BigDecimal> number =
                  ImportSheet.points(
                      typed
                          .replaceFirst(isNegative ? "^'?." : "^'?\\+", "")
                          .replaceFirst("^ ?(?=[.,]\\d)", "0"));
              if (number.isEmpty()) {
                diagnostics.error(
                    sheet.place(row),
                    "'"
                        + typed
                        + "' in the column '"
                        + column
                        + "' is not a number of points, such as 7.5");
              }
              return number.map(
                  points -> (isNegative ? points.negate() : points).stripTrailingZeros());
            });
  }

  private Optional<Moment> due(Row row) {
    Optional<String> typed = cell(row, "due");
    Optional<Moment> due = typed.flatMap(Moment::parse);
    if (typed.isPresent() && (due.isEmpty() || !hasDueDate)) {
      diagnostics.error(
          sheet.place(row),
          due.isEmpty()
              ? "'" + typed.get() + "' is no date, or could be two; write it as " + Moment.EXAMPLE
              : "gives an extension, but the assignment has no 'due'");
    }
    return due;
  }

  private Optional<String> cell(Row row, String name) {
    return column(name).map(row::cell).filter(text -> !text.isEmpty());
  }

  private Optional<Integer> column(String name) {
    return sheet.column(name).or(() -> sheet.column(name + "s"));
  }
}
