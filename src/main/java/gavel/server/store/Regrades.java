package gavel.server.store;

import java.util.Optional;

/** An assignment has at most one regrade, whose results wait until staff apply or discard them. */
public record Regrades(Database database) {
  private static final String OF_THE_ASSIGNMENT =
      " in (select id from attempts where assignment = ?)";

  /**
   * One regrade.
   *
   * @param snapshot that of the assignment when it began
   * @param student whose work it is for, unless it is for the class
   * @param left how many of its attempts are still to be graded
   */
  public record Regrade(
      long id, String snapshot, Optional<String> student, int attempts, int left) {}

  public void begin(String assignment, String snapshot, Optional<String> student, int attempts) {
    database.update(
        "insert into regrades (assignment, snapshot, student, attempts) values (?, ?, nullif(?, ''), ?)",
        assignment,
        snapshot,
        student.orElse(""),
        attempts);
  }

  public Optional<Regrade> of(String assignment) {
    return database.first(
        (row, context) ->
            new Regrade(
                row.getLong("id"),
                row.getString("snapshot"),
                Optional.ofNullable(row.getString("student")),
                row.getInt("attempts"),
                row.getInt("waiting")),
        "select regrades.*, (select count(*) from jobs where kind = 'REGRADE' and subject"
            + OF_THE_ASSIGNMENT
            + ") as waiting from regrades where assignment = ?",
        assignment,
        assignment);
  }

  /** Returns false if someone has applied or discarded it meanwhile. */
  public boolean apply(String assignment, long id) {
    if (database.update("delete from regrades where id = ?", id) == 0) {
      return false;
    }
    database.update(
        "delete from results where not proposed and exists (select 1 from results newer where newer.proposed"
            + " and newer.attempt = results.attempt and newer.problem = results.problem) and attempt"
            + OF_THE_ASSIGNMENT,
        assignment);
    database.update(
        "update results set proposed = false where proposed and attempt" + OF_THE_ASSIGNMENT,
        assignment);
    database.update(
        "update attempts set retry_at = (select max(1) from results where attempt = attempts.id and verdict = 'JE') where assignment = ?",
        assignment);
    return true;
  }

  public void discard(String assignment) {
    database.atomically(
        () -> {
          database.update("delete from regrades where assignment = ?", assignment);
          database.update(
              "delete from jobs where kind = 'REGRADE' and subject" + OF_THE_ASSIGNMENT,
              assignment);
          database.update(
              "delete from results where proposed and attempt" + OF_THE_ASSIGNMENT, assignment);
        });
  }
}
