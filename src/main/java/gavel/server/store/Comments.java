package gavel.server.store;

import gavel.report.ResultPage.LineComment;
import gavel.source.SourceLine;
import java.util.List;

/** What staff have written about single lines of an attempt. */
public record Comments(Database database) {
  /** One comment. */
  public record Comment(long id, LineComment said, String author) {}

  public void add(long attempt, LineComment said, String author) {
    database.update(
        "insert into comments (attempt, problem, file, line, content, author) values (?, ?, ?, ?, ?, ?)",
        attempt,
        said.problem(),
        said.line().file(),
        said.line().line(),
        said.text(),
        author);
  }

  public List<Comment> on(long attempt, String problem) {
    return database.list(
        (row, context) ->
            new Comment(
                row.getLong("id"),
                new LineComment(
                    problem,
                    new SourceLine(row.getString("file"), row.getInt("line")),
                    row.getString("content")),
                row.getString("author")),
        "select * from comments where attempt = ? and problem = ? order by id",
        attempt,
        problem);
  }

  /** The attempts of a student's that have any. */
  public List<Long> attemptsOf(String assignment, String student) {
    return database.list(
        (row, context) -> row.getLong(1),
        "select distinct attempt from comments join attempts on attempts.id = attempt where student = ? and assignment = ? order by attempt",
        student,
        assignment);
  }

  public void remove(long id) {
    database.update("delete from comments where id = ?", id);
  }
}
