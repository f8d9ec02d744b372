package gavel.course.roster;

import gavel.course.assignment.HandMark;
import gavel.course.roster.Sheet.Row;
import gavel.course.sheet.Heading;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A teacher's sheet of adjustments, once it is read.
 *
 * @param rows in the sheet's order, each with the student whom it names
 * @param doubts the faults in a sheet that a server wrote
 */
record Decisions(
    Map<Student, Adjustment> byStudent,
    List<String> headings,
    Map<Row, Student> rows,
    Map<Student, List<String>> doubts) {
  static final Decisions NONE = new Decisions(Map.of(), List.of(), Map.of(), Map.of());

  /**
   * The same sheet, with a column for each mark and a row for each of the students. It keeps every
   * cell of the teacher's, so no extension or group is lost when it takes the sheet's place.
   */
  List<List<String>> withRoomFor(List<HandMark> marks, List<Student> students) {
    List<String> header = new ArrayList<>(headings);
    int studentColumn = identifying(header, Heading.STUDENT, "student");
    Optional<Integer> nameColumn =
        students.stream().allMatch(student -> student.name().isEmpty())
            ? Optional.empty()
            : Optional.of(identifying(header, Heading.NAME, "name"));
    marks.forEach(mark -> findOrAdd(header, mark::isCalled, mark.name()));

    List<Map.Entry<Row, Student>> all = new ArrayList<>(rows.entrySet());
    students.stream()
        .filter(student -> !byStudent.containsKey(student))
        .forEach(student -> all.add(Map.entry(new Row(0, List.of()), student)));
    List<List<String>> sheet = new ArrayList<>(List.of(header));
    for (Map.Entry<Row, Student> row : all) {
      List<String> cells =
          new ArrayList<>(IntStream.range(0, header.size()).mapToObj(row.getKey()::cell).toList());
      fillIfEmpty(cells, studentColumn, row.getValue().label());
      nameColumn.ifPresent(column -> fillIfEmpty(cells, column, row.getValue().name()));
      sheet.add(cells);
    }
    return sheet;
  }

  private static int identifying(List<String> header, Heading wanted, String spelling) {
    return findOrAdd(header, cell -> Heading.of(cell).equals(Optional.of(wanted)), spelling);
  }

  private static int findOrAdd(List<String> header, Predicate<String> isWanted, String heading) {
    for (int column = 0; column < header.size(); column++) {
      if (AdjustmentSheet.isRead(header.get(column)) && isWanted.test(header.get(column))) {
        return column;
      }
    }
    header.add(heading);
    return header.size() - 1;
  }

  private static void fillIfEmpty(List<String> cells, int column, String text) {
    if (cells.get(column).isEmpty()) {
      cells.set(column, text);
    }
  }
}
