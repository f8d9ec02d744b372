package gavel.server.store;

import gavel.course.roster.Identity;
import java.util.List;
import java.util.Map;

/**
 * Keeps work with its student and its problem when the course's files give them other names. Call
 * it in a transaction.
 */
public record Renames(Database database) {
  private static final List<String> WORK =
      List.of(
          "attempts.student",
          "decisions.student",
          "requests.student",
          "changes.student",
          "drafts.person");
  private static final List<String> OWN_ROWS =
      List.of("people.name", "enrolled.name", "runs.person");

  /**
   * Names may be swapped, so all are set aside first. Whoever else had one of the new names is
   * moved out of its way.
   */
  public void students(Map<String, String> newNames) {
    // No user name has a slash.
    newNames.keySet().forEach(old -> student(old, "/" + old));
    newNames.forEach(
        (old, name) -> {
          student(name, Identity.setAside(name));
          student("/" + old, name);
        });
  }

  /**
   * Two names were one student's. Where both have a decision or a draft, that of {@code name}
   * stays.
   */
  public void join(String old, String name) {
    new People(database).revoke(old);
    database.update("delete from enrolled where name = ?", old);
    database.update(
        "delete from decisions where student = ? and (assignment, field) in (select assignment, field from decisions where student = ?)",
        old,
        name);
    database.update(
        "delete from drafts where person = ? and (assignment, problem) in (select assignment, problem from drafts where person = ?)",
        old,
        name);
    move(WORK, old, name);
  }

  private void student(String old, String name) {
    move(OWN_ROWS, old, name);
    move(WORK, old, name);
  }

  private void move(List<String> columns, String old, String name) {
    for (String column : columns) {
      String[] parts = column.split("\\.", -1);
      database.update(
          "update " + parts[0] + " set " + parts[1] + " = ? where " + parts[1] + " = ?", name, old);
    }
  }

  /**
   * Attempts are left with no result for these problems, and need to be graded again. Ids may be
   * swapped too.
   */
  public void problems(String assignment, Map<String, String> newIds) {
    String ofTheAssignment = "attempt in (select id from attempts where assignment = ?)";
    newIds.forEach(
        (old, id) -> {
          database.update(
              "update attempts set problem = ? where problem = ? and assignment = ?",
              "/" + id,
              old,
              assignment);
          database.update(
              "delete from results where problem in (?, ?) and " + ofTheAssignment,
              old,
              id,
              assignment);
          database.update(
              "update comments set problem = ? where problem = ? and " + ofTheAssignment,
              "/" + id,
              old,
              assignment);
          database.update(
              "update drafts set problem = ? where problem = ? and assignment = ?",
              "/" + id,
              old,
              assignment);
        });

    database.update("update attempts set problem = substr(problem, 2) where problem like '/%'");
    database.update("update comments set problem = substr(problem, 2) where problem like '/%'");
    database.update(
        """
        update drafts set problem = substr(problem, 2) where problem like '/%' and not exists (select 1 from drafts own
          where own.person = drafts.person and own.assignment = drafts.assignment and '/' || own.problem = drafts.problem)""");
  }
}
