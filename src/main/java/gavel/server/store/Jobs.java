package gavel.server.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * The work that is not done yet. A job is added in the transaction that stores its subject, and
 * removed in the one that stores its result, so none is lost and none has two results.
 */
public record Jobs(Database database) {
  private static final String CLIENTS = "api/";

  /** What a job does. */
  public enum Kind {
    /** Grades an attempt. */
    GRADE,
    /** Grades an attempt again, and only proposes the result. */
    REGRADE,
    /** Carries out a {@link RunOrder}. */
    RUN
  }

  /**
   * One job.
   *
   * @param lane the jobs of one lane run one after another
   * @param subject the id of the attempt or the run
   * @param starts how often a worker has begun it
   * @param done how many of its {@code tests} have an outcome
   */
  public record Job(
      long id, String lane, Kind kind, long subject, int starts, int done, int tests) {
    /** Students come first, then the clients of an API, and then regrades. */
    public int priority() {
      return kind == Kind.REGRADE ? 0 : lane.startsWith(CLIENTS) ? 1 : 2;
    }
  }

  public static String laneOf(String student) {
    return "student/" + student;
  }

  /** Each run of an API's client has a lane of its own. */
  public static String laneOfRun(String token) {
    return CLIENTS + token;
  }

  public long countOfClients() {
    return database.number(
        "select count(*) from jobs where kind = 'RUN' and lane like ?", CLIENTS + "%");
  }

  /** Does nothing if the subject has such a job already. */
  public void add(String lane, Kind kind, long subject, Instant now) {
    database.update(
        "insert into jobs (lane, kind, subject, made) values (?, ?, ?, ?) on conflict do nothing",
        lane,
        kind.name(),
        subject,
        now.getEpochSecond());
  }

  public Optional<Job> first(String lane) {
    return select("select * from jobs where lane = ? order by id limit 1", lane).stream()
        .findFirst();
  }

  /** The first jobs of their lanes that the scheduler does not know of. */
  public List<Job> unscheduled() {
    return select(
        """
        select * from jobs where id in (select min(id) from jobs group by lane)
          and cast(id as text) not in (select task_instance from scheduled_tasks) order by id""");
  }

  public Optional<Job> of(Kind kind, long subject) {
    return select("select * from jobs where kind = ? and subject = ?", kind.name(), subject)
        .stream()
        .findFirst();
  }

  /** Empty if it is done. */
  public Optional<Job> start(long id) {
    return select(
            "update jobs set starts = starts + 1, running = true where id = ? returning *", id)
        .stream()
        .findFirst();
  }

  public void progress(long id, int done, int tests) {
    database.update("update jobs set done = ?, tests = ? where id = ?", done, tests, id);
  }

  public void postpone(long id) {
    database.update("update jobs set running = false, done = 0, tests = 0 where id = ?", id);
  }

  /** Returns false if another worker has finished it, whose result then stands. */
  public boolean finish(long id) {
    return database.update("delete from jobs where id = ?", id) > 0;
  }

  public long count(String lane) {
    return database.number("select count(*) from jobs where lane = ?", lane);
  }

  /** How many lanes have work, up to {@code most}. */
  public int lanes(int most) {
    return database.texts("select distinct lane from jobs limit ?", most).size();
  }

  public long count(boolean running) {
    return database.number("select count(*) from jobs where running = ?", running);
  }

  /** When the hand-in that has waited longest was queued. */
  public Optional<Instant> oldest() {
    return Optional.of(database.number("select min(made) from jobs where kind = 'GRADE'"))
        .filter(seconds -> seconds > 0)
        .map(Instant::ofEpochSecond);
  }

  private List<Job> select(String sql, Object... arguments) {
    return database.list(
        (row, context) ->
            new Job(
                row.getLong("id"),
                row.getString("lane"),
                Kind.valueOf(row.getString("kind")),
                row.getLong("subject"),
                row.getInt("starts"),
                row.getInt("done"),
                row.getInt("tests")),
        sql,
        arguments);
  }
}
