package gavel.course.roster;

import gavel.base.BadInputException;
import gavel.course.roster.Sheet.Row;
import gavel.course.sheet.Names;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Canvas imports its own columns that identify a student, and then one for each assignment. */
final class CanvasSheet {
  private static final Pattern ASSIGNMENT_ID = Pattern.compile("\\s*\\(\\d+\\)$");

  private CanvasSheet() {}

  static ImportSheet plan(
      Enrolment enrolment, Optional<String> named, String title, BigDecimal maxScore) {
    Optional<Roster> export = enrolment.roster().filter(roster -> sectionColumn(roster) > 0);
    if (export.isEmpty()) {
      return fromIds(enrolment, named.orElse(title), maxScore);
    }
    Roster roster = export.get();
    int width = sectionColumn(roster) + 1;
    Optional<Integer> existing = ExportedSheet.gradeColumn(roster, ASSIGNMENT_ID, named, title);
    BigDecimal outOf = existing.flatMap(column -> fullMarks(roster, column)).orElse(maxScore);
    List<ImportSheet.Line> lines = new ArrayList<>();
    enrolment
        .rows()
        .forEach(
            (student, row) -> {
              String mark = existing.map(row::cell).orElse("");
              lines.add(
                  new ImportSheet.Line(student.label(), append(start(row, width), mark), outOf));
            });
    // A row of points would change an existing assignment's, so only a new one gets it.
    return sheet(
        start(roster.header(), width),
        existing.map(roster.header()::cell).orElse(named.orElse(title)),
        existing.isPresent() ? Optional.empty() : Optional.of(maxScore),
        lines);
  }

  private static ImportSheet fromIds(Enrolment enrolment, String heading, BigDecimal maxScore) {
    List<ImportSheet.Line> lines = new ArrayList<>();
    for (Student student : enrolment.students()) {
      // Only an id from the download is known to be Canvas's.
      if (enrolment.upload(student).filter(upload -> upload.id().matches("\\d+")).isPresent()) {
        List<String> cells = List.of(student.label(), student.id(), "", "");
        lines.add(new ImportSheet.Line(student.label(), cells, maxScore));
      }
    }
    if (lines.isEmpty()) {
      throw new BadInputException(
          "canvas.csv needs Canvas's ids: export the gradebook there" + ImportSheet.GIVE_IT);
    }
    return sheet(List.of("Student", "ID", "Section"), heading, Optional.empty(), lines);
  }

  private static ImportSheet sheet(
      List<String> headings,
      String assignment,
      Optional<BigDecimal> points,
      List<ImportSheet.Line> lines) {
    List<List<String>> head = new ArrayList<>(List.of(append(headings, assignment)));
    points.ifPresent(
        full ->
            head.add(
                append(
                    start(new Row(0, List.of("Points Possible")), headings.size()),
                    full.toPlainString())));
    return new ImportSheet(
        ImportSheet.Platform.CANVAS, head, headings.size(), -1, lines, List.of());
  }

  private static Optional<BigDecimal> fullMarks(Roster roster, int column) {
    return roster
        .pointsPossible()
        .filter(row -> !row.cell(column).isEmpty())
        .map(row -> roster.points(row, row.cell(column)))
        .filter(points -> points.signum() > 0);
  }

  /** Where the identifying columns of a Canvas export end; -1 for any other roster. */
  private static int sectionColumn(Roster roster) {
    List<String> headings = roster.header().cells().stream().map(Names::letters).toList();
    return headings.indexOf("id") > 0 && List.of("student", "lastname").contains(headings.get(0))
        ? headings.indexOf("section")
        : -1;
  }

  private static List<String> start(Row row, int width) {
    return IntStream.range(0, width).mapToObj(row::cell).toList();
  }

  private static List<String> append(List<String> cells, String last) {
    return Stream.concat(cells.stream(), Stream.of(last)).toList();
  }
}
