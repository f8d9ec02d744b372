package gavel.server.store;

import static gavel.course.assignment.StoredResult.JSON;

import gavel.base.ByteSize;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.function.Uncheck;

/** Programs that are run on one input, and the files that are stored for them. Both expire. */
public record Runs(Database database) {
  private static final Duration KEPT_FOR = Duration.ofDays(1);

  /** For runs, and as much again for files. Beyond it, the oldest go first. */
  private static final ByteSize ROOM = ByteSize.megabytes(1024);

  /**
   * One run, without its order.
   *
   * @param asked what an API has to repeat of its request
   */
  public record Run(
      long id,
      String token,
      Optional<String> person,
      Instant made,
      boolean isRunning,
      Optional<Instant> finished,
      Optional<String> callback,
      String asked,
      Optional<RunOutcome> outcome) {}

  /** It takes the place of the person's earlier run. Returns its id. */
  public long addOwn(RunOrder.ForAProblem order, Instant now) {
    String person = order.program().person();
    database.texts("select token from runs where person = ?", person).forEach(this::remove);
    return add(UUID.randomUUID().toString(), person, order, "", "", now);
  }

  /** {@code callback} may be "". Returns its id. */
  public long add(String token, RunOrder order, String asked, String callback, Instant now) {
    return add(token, "", order, asked, callback, now);
  }

  private long add(
      String token, String person, RunOrder order, String asked, String callback, Instant now) {
    byte[] task = Uncheck.get(() -> JSON.writeValueAsBytes(order));
    return database.insert(
        "insert into runs (token, person, made, size, callback, asked, task) values (?, nullif(?, ''), ?, ?, nullif(?, ''), ?, ?)",
        token,
        person,
        now.toEpochMilli(),
        asked.length(),
        callback,
        asked,
        task);
  }

  /** Empty if it has been removed. */
  public Optional<RunOrder> order(long id) {
    return database
        .first(
            (row, context) -> row.getBytes(1),
            "select task from runs where id = ? and finished is null",
            id)
        .map(json -> Uncheck.get(() -> JSON.readValue(json, RunOrder.class)));
  }

  public void end(long id, RunOutcome outcome, Instant now) {
    byte[] json = Uncheck.get(() -> JSON.writeValueAsBytes(outcome));
    database.update(
        "update runs set outcome = ?, task = ?, finished = ?, size = size + ? where id = ?",
        json,
        new byte[0],
        now.toEpochMilli(),
        json.length,
        id);
  }

  public Optional<Run> find(long id) {
    return select("r.id = ?", id).stream().findFirst();
  }

  /** Only an API's runs are found by their tokens. */
  public Optional<Run> find(String token) {
    return select("token = ? and person is null", token).stream().findFirst();
  }

  public List<Run> toCallBack(int most) {
    return select("callback is not null and finished is not null order by r.id limit ?", most);
  }

  public void calledBack(long id) {
    database.update("update runs set callback = null where id = ?", id);
  }

  public long countOfClients() {
    return database.number("select count(*) from runs where person is null");
  }

  public void remove(String token) {
    database.update(
        "delete from jobs where kind = 'RUN' and not running and subject in (select id from runs where token = ?)",
        token);
    database.update("delete from runs where token = ?", token);
  }

  public void putFile(String name, byte[] content, Instant now) {
    database.update(
        "insert into run_files values (?, ?, ?, ?) on conflict (name) do update set used = excluded.used, size = excluded.size, content = excluded.content",
        name,
        now.toEpochMilli(),
        content.length,
        content);
  }

  /** Asking for a file keeps it for longer. */
  public Optional<byte[]> file(String name, Instant now) {
    // A file that every run of a quiz uses is not written again for each.
    database.update(
        "update run_files set used = ? where name = ? and used < ?",
        now.toEpochMilli(),
        name,
        now.minus(Duration.ofMinutes(1)).toEpochMilli());
    return database.first(
        (row, context) -> row.getBytes(1), "select content from run_files where name = ?", name);
  }

  public void expire(Instant now) {
    expire("runs", "id", "finished", now);
    expire("run_files", "name", "used", now);
  }

  private void expire(String table, String key, String time, Instant now) {
    database.update(
        "delete from %1$s where %2$s in (select %2$s from (select %2$s, %3$s, sum(size) over (order by %3$s desc, %2$s) as filled from %1$s where %3$s is not null) newest where %3$s < ? or filled > ?)"
            .formatted(table, key, time),
        now.minus(KEPT_FOR).toEpochMilli(),
        ROOM.bytes());
  }

  private List<Run> select(String condition, Object... arguments) {
    return database.list(
        (row, context) ->
            new Run(
                row.getLong("id"),
                row.getString("token"),
                Optional.ofNullable(row.getString("person")),
                Instant.ofEpochMilli(row.getLong("made")),
                row.getBoolean("running"),
                Optional.of(row.getLong("finished"))
                    .filter(time -> time > 0)
                    .map(Instant::ofEpochMilli),
                Optional.ofNullable(row.getString("callback")),
                row.getString("asked"),
                Optional.ofNullable(row.getBytes("outcome"))
                    .map(json -> Uncheck.get(() -> JSON.readValue(json, RunOutcome.class)))),
        "select r.id, token, person, r.made, running, finished, callback, asked, outcome from runs r left join jobs j on kind = 'RUN' and subject = r.id where "
            + condition,
        arguments);
  }
}
