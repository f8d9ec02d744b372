package gavel.server.store;

import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who changed what, and when. Nothing is ever removed from it. Lists start with the newest. */
public record History(Database database) {
  /**
   * {@code assignment} and {@code student} are "" for a change that concerns none in particular.
   */
  public record Change(
      Instant made, String author, String assignment, String student, String text) {}

  public void add(Change change) {
    database.update(
        "insert into changes (made, author, assignment, student, content) values (?, ?, ?, ?, ?)",
        change.made().getEpochSecond(),
        change.author(),
        change.assignment(),
        change.student(),
        change.text());
  }

  public List<Change> of(String assignment) {
    return select("assignment = ?", assignment);
  }

  public List<Change> of(String assignment, String student) {
    return select("assignment = ? and student = ?", assignment, student);
  }

  /** The number of its latest change. */
  public long latest(String assignment) {
    return database.number("select max(id) from changes where assignment = ?", assignment);
  }

  /** Differs after anything that could change an assignment's class report. */
  public String stamp(String assignment) {
    return Stream.of(
            "select count(*) from attempts where assignment = ?",
            "select count(content) from explanations join attempts on id = attempt where assignment = ?",
            "select sum(id) from attempts where retry_at is not null and assignment = ?",
            "select sum(subject) from jobs where kind = 'GRADE' and (select assignment from attempts where id = subject) = ?")
        .map(query -> Long.toString(database.number(query, assignment)))
        .collect(Collectors.joining("-", latest(assignment) + "-", ""));
  }

  private List<Change> select(String condition, Object... arguments) {
    return database.list(
        (row, context) ->
            new Change(
                Instant.ofEpochSecond(row.getLong("made")),
                row.getString("author"),
                row.getString("assignment"),
                row.getString("student"),
                row.getString("content")),
        "select * from changes where " + condition + " order by id desc",
        arguments);
  }
}
