package gavel.course.roster;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.Diagnostics;
import gavel.base.Nearest;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.course.assignment.Assignment;
import gavel.course.download.Layout;
import gavel.course.download.ServerName;
import gavel.course.roster.Sheet.Row;
import gavel.course.sheet.Columns;
import gavel.course.sheet.Heading;
import gavel.course.sheet.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the sheet of a teacher's decisions, and reports all its faults together. */
final class AdjustmentSheet {
  private final Roster sheet;
  private final Enrolment enrolment;
  private final Assignment assignment;
  private final List<String> columns;
  private final Diagnostics diagnostics = new Diagnostics();
  private final Map<Student, Map<Row, Adjustment>> rows = new LinkedHashMap<>();
  private final Map<Row, Student> named = new LinkedHashMap<>();

  private final Map<Student, List<String>> doubts = new HashMap<>();

  /** A server keeps a cell that no longer fits its assignment, and lists the student for a look. */
  private final boolean isTheServers;

  private AdjustmentSheet(
      Roster sheet, Enrolment enrolment, Assignment assignment, boolean isTheServers) {
    this.isTheServers = isTheServers;
    this.sheet = sheet;
    this.enrolment = enrolment;
    this.assignment = assignment;
    columns = AdjustmentCells.columnsOf(assignment);
  }

  static Decisions read(Path file, Enrolment enrolment, Assignment assignment) {
    Roster sheet =
        Roster.headed(Sheet.read(file))
            .orElseThrow(
                () ->
                    new BadInputException(
                        Place.of(file),
                        "has no row of headings; start it with student, and any of "
                            + String.join(", ", AdjustmentCells.columnsOf(assignment))));
    boolean isTheServers =
        enrolment.downloads().each().stream()
            .flatMap(download -> download.sheet(ServerName.ADJUSTMENTS).stream())
            .anyMatch(own -> own.text().equals(Data.of(file).text()));
    return new AdjustmentSheet(sheet, enrolment, assignment, isTheServers).read();
  }

  private Decisions read() {
    checkHeadings();
    sheet.rows().forEach(this::read);
    diagnostics.throwIfErrors();
    Map<Student, Adjustment> all = new HashMap<>();
    rows.forEach(
        (student, own) ->
            all.put(student, own.values().stream().reduce(Adjustment.NONE, Adjustment::and)));
    return new Decisions(all, sheet.header().cells(), named, doubts);
  }

  /**
   * An unknown column with content is an error, since ignoring it would lose decisions unnoticed.
   */
  private void checkHeadings() {
    Row header = sheet.header();
    for (int index = 0; index < header.cells().size(); index++) {
      int column = index;
      String heading = header.cell(column);
      Optional<String> known =
          columns.stream().filter(name -> isHeading(heading, name)).findFirst();
      if (known.isPresent() && !column(known.get()).equals(Optional.of(column))) {
        diagnostics.error(sheet.place(header), "has two columns '" + known.get() + "'");
      } else if (known.isEmpty()
          && !isARemark(column)
          && Heading.of(heading).isEmpty()
          && sheet.rows().stream().anyMatch(row -> !row.cell(column).isEmpty())) {
        diagnostics.error(
            sheet.place(header),
            (heading.isEmpty()
                    ? "column " + (column + 1) + " is filled, but has no heading"
                    : "unknown column '" + heading + "'")
                + Nearest.hint(Names.letters(heading), columns)
                + " (start a heading with # to leave its column out)");
      }
    }
    if (columns.stream().allMatch(name -> column(name).isEmpty())) {
      diagnostics.error(
          sheet.place(header), "has none of the columns " + String.join(", ", columns));
    }
  }

  private void read(Row row) {
    if (isSplitAtAComma(row)) {
      diagnostics.error(
          sheet.place(row),
          "seems to be split at a comma inside a cell; put that cell in quotes, as in \"7,5\"");
      return;
    }
    List<String> faults = new ArrayList<>();
    Adjustment adjustment =
        new AdjustmentCells(assignment, name -> cell(row, name), faults::add).read();
    if (!isTheServers) {
      faults.forEach(fault -> diagnostics.error(sheet.place(row), fault));
    }
    student(row)
        .ifPresent(
            student -> {
              add(student, row, adjustment);
              doubts.put(student, faults);
            });
  }

  private void add(Student student, Row row, Adjustment adjustment) {
    Map<Row, Adjustment> earlier = rows.computeIfAbsent(student, absent -> new LinkedHashMap<>());
    earlier.forEach(
        (other, said) ->
            said.conflict(adjustment, student, other.line())
                .ifPresent(fault -> diagnostics.error(sheet.place(row), fault)));
    earlier.put(row, adjustment);
    named.put(row, student);
  }

  private boolean isSplitAtAComma(Row row) {
    boolean hasMoreCells =
        IntStream.range(sheet.header().cells().size(), row.cells().size())
            .anyMatch(column -> !row.cell(column).isEmpty());
    return hasMoreCells
        || (row.cells().size() >= sheet.header().cells().size()
            && column("comment")
                .filter(
                    comment ->
                        row.cell(comment).matches("\\d\\d?")
                            && row.cell(comment - 1).matches("[-+]?\\d+")
                            && !column("group").equals(Optional.of(comment - 1)))
                .isPresent());
  }

  /** The first cell that names a student must be known. No other may name someone else. */
  private Optional<Student> student(Row row) {
    List<String> typed =
        Stream.concat(
                sheet.columns(Heading.STUDENT, Heading.ID, Heading.LOGIN, Heading.EMAIL).stream()
                    .filter(column -> !isARemark(column))
                    .map(row::cell),
                Stream.of(sheet.name(row)))
            .filter(text -> !text.isEmpty())
            .toList();
    try {
      if (typed.isEmpty()) {
        throw new BadInputException("names no student");
      }
      // Only Brightspace starts its ids with #.
      if (typed.get(0).startsWith("#") && enrolment.layout() != Layout.BRIGHTSPACE) {
        throw new BadInputException(
            "starts with #, but a row cannot be switched off; delete it, or the #");
      }
      Student student = enrolment.find(typed.get(0));
      for (String other : typed) {
        Set<Student> fitting = enrolment.fitting(other);
        if (!fitting.isEmpty() && !fitting.contains(student) && !other.matches("\\d+")) {
          throw new BadInputException(
              "names two students, '" + typed.get(0) + "' and '" + other + "'");
        }
      }
      return Optional.of(student);
    } catch (BadInputException e) {
      diagnostics.error(sheet.place(row), Causes.of(e));
      return Optional.empty();
    }
  }

  private Optional<String> cell(Row row, String name) {
    return column(name).map(row::cell).filter(text -> !text.isEmpty());
  }

  private Optional<Integer> column(String name) {
    return IntStream.range(0, sheet.header().cells().size())
        .filter(column -> isHeading(sheet.header().cell(column), name))
        .boxed()
        .findFirst();
  }

  /**
   * A mark's name comes first, so with a mark 'comments' that heading is not a plural of 'comment'.
   */
  private boolean isHeading(String heading, String name) {
    return isRead(heading)
        && assignment.byHand().stream()
            .filter(mark -> mark.isCalled(heading))
            .findFirst()
            .map(mark -> mark.name().equals(name))
            .orElseGet(
                () ->
                    Columns.DECISIONS.contains(name)
                        && Names.letters(heading).matches(name + "s?"));
  }

  /** "Score %" is not the column 'score', whose numbers are points. */
  static boolean isRead(String heading) {
    return !heading.matches("#.*|.*%.*");
  }

  private boolean isARemark(int column) {
    return sheet.header().cell(column).startsWith("#");
  }
}
