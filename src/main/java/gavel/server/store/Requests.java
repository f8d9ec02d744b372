package gavel.server.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Students' requests that staff look at a mark again. */
public record Requests(Database database) {
  /** One request. */
  public record Request(
      long id,
      String assignment,
      String student,
      String question,
      Instant made,
      Optional<String> answer) {}

  public void add(String assignment, String student, String question, Instant made) {
    database.update(
        "insert into requests (assignment, student, question, made) values (?, ?, ?, ?)",
        assignment,
        student,
        question,
        made.getEpochSecond());
  }

  public List<Request> of(String assignment, String student) {
    return select("assignment = ? and student = ?", assignment, student);
  }

  public List<Request> open() {
    return select("answer is null");
  }

  /** Returns false if it has an answer already. */
  public boolean answer(long id, String answer) {
    return database.update(
            "update requests set answer = ? where id = ? and answer is null", answer, id)
        > 0;
  }

  private List<Request> select(String condition, Object... arguments) {
    return database.list(
        (row, context) ->
            new Request(
                row.getLong("id"),
                row.getString("assignment"),
                row.getString("student"),
                row.getString("question"),
                Instant.ofEpochSecond(row.getLong("made")),
                Optional.ofNullable(row.getString("answer"))),
        "select * from requests where " + condition + " order by id",
        arguments);
  }
}
