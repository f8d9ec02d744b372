package gavel.course.roster;

import gavel.base.BadInputException;
import gavel.base.Nearest;
import gavel.course.roster.Sheet.Row;
import gavel.course.sheet.Names;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Moodle imports its own grading worksheet, with the column of grades filled in. */
final class MoodleSheet {
  private MoodleSheet() {}

  static ImportSheet plan(Enrolment enrolment, Optional<String> named) {
    Roster roster =
        enrolment
            .roster()
            .filter(listed -> Worksheet.of(listed).isPresent())
            .orElseThrow(
                () ->
                    new BadInputException(
                        "moodle.csv is the assignment's grading worksheet, filled in: download it from Moodle"
                            + ImportSheet.GIVE_IT));
    Row header = roster.header();
    String wanted = named.orElse("Grade");
    int column = header.cells().stream().map(Names::folded).toList().indexOf(Names.folded(wanted));
    if (column < 0) {
      throw roster.fault(
          header.line(),
          "has no column '"
              + wanted
              + "'; name the one for grades (in a batch, with --column)"
              + Nearest.hint(wanted, header.cells()));
    }
    List<ImportSheet.Line> lines = new ArrayList<>();
    enrolment.rows().forEach((student, row) -> lines.add(line(roster, student, row, column)));
    return new ImportSheet(
        ImportSheet.Platform.MOODLE,
        List.of(header.cells()),
        column,
        Worksheet.of(roster).flatMap(Worksheet::commentColumn).orElse(-1),
        lines,
        enrolment.students().stream()
            .flatMap(student -> enrolment.upload(student).flatMap(enrolment::moodleTeam).stream())
            .toList());
  }

  /** In every language, the maximum is in the column after the grade. */
  private static ImportSheet.Line line(Roster roster, Student student, Row row, int column) {
    String maximum = row.cell(column + 1);
    BigDecimal outOf =
        ImportSheet.points(maximum)
            .orElseThrow(
                () ->
                    roster.fault(
                        row.line(),
                        "the maximum grade '"
                            + maximum
                            + "' is not a number; the assignment must be graded in points"));
    List<String> cells =
        IntStream.range(0, roster.header().cells().size()).mapToObj(row::asSaved).toList();
    return new ImportSheet.Line(
        student.label(),
        cells,
        outOf,
        maximum.matches(".*,\\d+"),
        new Worksheet(roster).isLocked(row));
  }
}
