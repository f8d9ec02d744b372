package gavel.server.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Students' requests that staff look at a mark again, and a contest's questions. */
public record Requests(Database database) {
  /** One request. An announcement has no student and no question. */
  public record Request(
      long id,
      String assignment,
      String student,
      String question,
      Instant made,
      Optional<String> answer,
      Instant answered,
      boolean toAll) {}

  public long add(String assignment, String student, String question, Instant made) {
    return database.insert(
        "insert into requests (assignment, student, question, made) values (?, ?, ?, ?)",
        assignment,
        student,
        question,
        made.getEpochSecond());
  }

  public List<Request> of(String assignment, String student) {
    return select("assignment = ? and student = ?", assignment, student);
  }

  public List<Request> of(String assignment) {
    return select("assignment = ?", assignment);
  }

  public List<Request> open() {
    return select("answer is null");
  }

  /** Returns false if it has an answer already. */
  public boolean answer(long id, String answer, Instant now, boolean toAll) {
    return database.update(
            "update requests set answer = ?, answered = ?, to_all = ? where id = ? and answer is null",
            answer,
            now.getEpochSecond(),
            toAll,
            id)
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
                Optional.ofNullable(row.getString("answer")),
                Instant.ofEpochSecond(row.getLong("answered")),
                row.getBoolean("to_all")),
        "select * from requests where " + condition + " order by id",
        arguments);
  }
}
