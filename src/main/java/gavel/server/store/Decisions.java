package gavel.server.store;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What staff have decided for students, as the cells of a sheet for --adjust. */
public record Decisions(Database database) {
  /** A cell that is filled. */
  public record Cell(String student, String field, String text, String author, Instant made) {}

  /** By their fields. */
  public Map<String, Cell> of(String assignment, String student) {
    return byStudent(select("assignment = ? and student = ?", assignment, student))
        .getOrDefault(student, Map.of());
  }

  /** By student, and then by field. */
  public Map<String, Map<String, Cell>> of(String assignment) {
    return byStudent(select("assignment = ?", assignment));
  }

  public List<Cell> column(String assignment, String field) {
    return select("assignment = ? and field = ?", assignment, field);
  }

  /** An empty text clears the cell. */
  public void put(String assignment, Cell cell) {
    database.update(
        "delete from decisions where assignment = ? and student = ? and field = ?",
        assignment,
        cell.student(),
        cell.field());
    if (!cell.text().isEmpty()) {
      database.update(
          "insert into decisions values (?, ?, ?, ?, ?, ?)",
          assignment,
          cell.student(),
          cell.field(),
          cell.text(),
          cell.author(),
          cell.made().getEpochSecond());
    }
  }

  private static Map<String, Map<String, Cell>> byStudent(List<Cell> cells) {
    Map<String, Map<String, Cell>> rows = new HashMap<>();
    cells.forEach(
        cell ->
            rows.computeIfAbsent(cell.student(), absent -> new HashMap<>())
                .put(cell.field(), cell));
    return rows;
  }

  private List<Cell> select(String condition, Object... arguments) {
    return database.list(
        (row, context) ->
            new Cell(
                row.getString("student"),
                row.getString("field"),
                row.getString("content"),
                row.getString("author"),
                Instant.ofEpochSecond(row.getLong("made"))),
        "select * from decisions where " + condition,
        arguments);
  }
}
