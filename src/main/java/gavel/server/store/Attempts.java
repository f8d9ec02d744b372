package gavel.server.store;

import gavel.course.assignment.Visibility;
import gavel.course.download.MeantFor;
import gavel.judge.Submission;
import gavel.problem.Verdict;
import gavel.source.handin.HandinStatus;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Every hand-in, for ever. Lists are in the order of arrival. */
public record Attempts(Database database) {
  private static final String SELECT =
      """
      select a.id, a.assignment, a.student, a.problem, a.named, a.received, j.running, r.problem as graded,
        r.proposed, r.version, r.status, r.verdict, r.score, r.max_score, r.hidden, r.language, r.program, r.subtasks
      from attempts a left join jobs j on j.kind = 'GRADE' and j.subject = a.id
        left join results r on r.attempt = a.id and (not r.proposed or ?)
      where\s""";

  public long add(
      String assignment,
      String student,
      Optional<MeantFor> meantFor,
      Instant received,
      Submission files) {
    long id =
        database.insert(
            "insert into attempts (assignment, student, problem, named, received, size) values (?, ?, nullif(?, ''), ?, ?, ?)",
            assignment,
            student,
            meantFor.map(MeantFor::problem).orElse(""),
            meantFor.filter(MeantFor::only).isPresent(),
            received.getEpochSecond(),
            files.size().bytes());
    files
        .files()
        .forEach(
            (name, bytes) ->
                database.update("insert into attempt_files values (?, ?, ?)", id, name, bytes));
    return id;
  }

  public Submission files(long attempt) {
    return Submission.of(
        database
            .list(
                (row, context) -> Map.entry(row.getString(1), row.getBytes(2)),
                "select name, content from attempt_files where attempt = ?",
                attempt)
            .stream()
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  public List<String> fileNames(long attempt) {
    return database.texts(
        "select name from attempt_files where attempt = ? order by name", attempt);
  }

  public Optional<Attempt> find(long id) {
    return select("a.id = ?", false, id).stream().findFirst();
  }

  public List<Attempt> of(String assignment, String student) {
    return select("a.student = ? and a.assignment = ?", false, student, assignment);
  }

  /** With {@code asRegraded}, a proposed result takes the place of the one that stands. */
  public List<Attempt> of(String assignment, boolean asRegraded) {
    return select("a.assignment = ?", asRegraded, assignment);
  }

  public List<Attempt> after(long id, String assignment) {
    return select("a.id > ? and a.assignment = ?", false, id, assignment);
  }

  public List<Attempt> withJudgeErrors() {
    return select("a.id in (select id from attempts where retry_at is not null)", false);
  }

  public long bytesOf(String student) {
    return database.number("select sum(size) from attempts where student = ?", student);
  }

  public long count(String assignment) {
    return database.number("select count(*) from attempts where assignment = ?", assignment);
  }

  /** The highest id so far. */
  public long latest() {
    return database.number("select max(id) from attempts");
  }

  public long count() {
    return database.number("select count(*) from attempts");
  }

  /** {@code when} is empty once it has no judge error. */
  public void retryAt(long id, Optional<Instant> when) {
    database.update(
        "update attempts set retry_at = nullif(?, 0) where id = ?",
        when.map(Instant::getEpochSecond).orElse(0L),
        id);
  }

  public void retryJudgeErrorsAtOnce() {
    database.update("update attempts set retry_at = 1 where retry_at is not null");
  }

  public List<Attempt> toRetry(Instant now) {
    return select(
        "a.id in (select id from attempts where retry_at <= ?) and j.id is null",
        false,
        now.getEpochSecond());
  }

  /**
   * The query gives a row for each result, and these are joined. Sorting by more than the id would
   * take a pass of its own.
   */
  private List<Attempt> select(String condition, Object... arguments) {
    List<Attempt> found = new ArrayList<>();
    for (Attempt part :
        database.list(
            (row, context) -> read(row), SELECT + condition + " order by a.id", arguments)) {
      if (found.isEmpty() || found.get(found.size() - 1).id() != part.id()) {
        found.add(part);
      } else {
        part.results()
            .forEach(
                (problem, result) ->
                    found
                        .get(found.size() - 1)
                        .results()
                        .merge(problem, result, (one, other) -> one.proposed() ? one : other));
      }
    }
    return Collections.unmodifiableList(found);
  }

  private static Attempt read(ResultSet row) throws SQLException {
    // SQLite's driver makes a native call for each cell, so none is asked for twice.
    String graded = row.getString("graded");
    String problem = row.getString("problem");
    Map<String, Attempt.Summary> results = new HashMap<>(2);
    if (graded != null) {
      results.put(
          graded,
          new Attempt.Summary(
              row.getString("version"),
              HandinStatus.valueOf(row.getString("status")),
              Optional.ofNullable(row.getString("verdict")).map(Verdict::valueOf),
              Optional.ofNullable(row.getString("score")).map(BigDecimal::new),
              new BigDecimal(row.getString("max_score")),
              Optional.ofNullable(row.getString("hidden")).map(Visibility::valueOf),
              row.getBoolean("proposed"),
              row.getString("language"),
              row.getString("program"),
              row.getString("subtasks")));
    }
    return new Attempt(
        row.getLong("id"),
        row.getString("assignment"),
        row.getString("student"),
        problem == null
            ? Optional.empty()
            : Optional.of(new MeantFor(problem, row.getBoolean("named"))),
        Instant.ofEpochSecond(row.getLong("received")),
        row.getObject("running") == null
            ? Attempt.State.DONE
            : row.getBoolean("running") ? Attempt.State.RUNNING : Attempt.State.QUEUED,
        results);
  }
}
