package gavel.server.store;

import gavel.author.explain.Explanation;
import gavel.course.assignment.StoredExplanation;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Where the mistakes in attempts are, and which searches are still to be done. A search is not one
 * of the {@link Jobs}, so no attempt, lane or download ever waits for it.
 */
public record Explanations(Database database) {
  /** After this long, a search that met a fault or lost its worker is begun again. */
  private static final Duration HELD = Duration.ofMinutes(10);

  private static final int MOST_STARTS = 3;
  private static final String ROW = " where attempt = ? and problem = ? and version = ?";

  /** One version of one of an assignment's problems. */
  public record Subject(String assignment, String problem, String version) {}

  /** The search for the mistake in one attempt's program. */
  public record Search(long attempt, Subject subject) {}

  /** The problems whose programs may be explained now. */
  public Set<Subject> wanted() {
    return Set.copyOf(
        database.list(
            (row, context) -> new Subject(row.getString(1), row.getString(2), row.getString(3)),
            "select assignment, problem, version from explained_problems"));
  }

  public void want(Set<Subject> subjects) {
    if (subjects.equals(wanted())) {
      return;
    }
    database.atomically(
        () -> {
          database.update("delete from explained_problems");
          for (Subject one : subjects) {
            database.update(
                "insert into explained_problems values (?, ?, ?)",
                one.assignment(),
                one.problem(),
                one.version());
          }
        });
  }

  /** Takes a search that no other worker holds. Every student's latest attempt comes first. */
  public Optional<Search> claim(Instant now) {
    return database
        .first(
            (row, context) ->
                new Search(
                    row.getLong(1),
                    new Subject(row.getString(2), row.getString(3), row.getString(4))),
            """
            select a.id, w.assignment, w.problem, w.version
            from explained_problems w join attempts a on a.assignment = w.assignment
              join results r on r.attempt = a.id and r.problem = w.problem and r.version = w.version and not r.proposed
              left join explanations e on e.attempt = a.id and e.problem = w.problem and e.version = w.version
            where r.verdict not in ('AC', 'CE', 'JE')
              and (e.attempt is null or (e.content is null and e.starts < ? and e.held_until <= ?))
            order by (select count(*) from attempts later
              where later.student = a.student and later.assignment = a.assignment and later.id > a.id), a.id
            limit 1""",
            MOST_STARTS,
            now.getEpochSecond())
        .filter(search -> hold(search, now));
  }

  private boolean hold(Search search, Instant now) {
    return database.update(
            """
            insert into explanations values (?, ?, ?, 1, ?, null) on conflict (attempt, problem, version)
            do update set starts = explanations.starts + 1, held_until = excluded.held_until
            where explanations.held_until <= ?""",
            search.attempt(),
            search.subject().problem(),
            search.subject().version(),
            now.plus(HELD).getEpochSecond(),
            now.getEpochSecond())
        > 0;
  }

  /** For a search that gave way, which does not count as a start. */
  public void release(Search search) {
    database.update(
        "update explanations set starts = starts - 1, held_until = 0" + ROW,
        search.attempt(),
        search.subject().problem(),
        search.subject().version());
  }

  public void put(Search search, Explanation found) {
    database.update(
        "update explanations set content = ?" + ROW,
        StoredExplanation.bytesOf(found),
        search.attempt(),
        search.subject().problem(),
        search.subject().version());
  }

  public Optional<Explanation> get(long attempt, String problem, String version) {
    return database.first(
        (row, context) -> StoredExplanation.read(row.getBytes(1)),
        "select content from explanations" + ROW + " and content is not null",
        attempt,
        problem,
        version);
  }

  /** Each student's latest accepted attempt, the earliest first. */
  public List<Long> accepted(Subject subject, int most) {
    return database.list(
        (row, context) -> row.getLong(1),
        """
        select max(a.id) from attempts a join results r on r.attempt = a.id
        where a.assignment = ? and r.problem = ? and r.version = ? and not r.proposed and r.verdict = 'AC'
        group by a.student order by 1 limit ?""",
        subject.assignment(),
        subject.problem(),
        subject.version(),
        most);
  }
}
