package gavel.server.store;

import gavel.course.roster.Identity;
import java.util.List;
import java.util.stream.Collectors;

/** Everyone who has ever been on the roster. */
public record Enrolled(Database database) {
  public List<Identity> all() {
    return select("select * from enrolled order by name");
  }

  public List<Identity> departed() {
    return select("select * from enrolled where not listed");
  }

  /** Those who have left the roster with attempts or marks. */
  public List<Identity> setAside() {
    return select(
        """
        select * from enrolled e where not listed and name not in (select name from people where staff)
        and (exists (select 1 from attempts where student = e.name) or name in (select student from decisions))
        order by name""");
  }

  /** The others are kept, as departed. */
  public void list(List<Identity> roster) {
    database.update("update enrolled set listed = false");
    for (Identity one : roster) {
      database.update("delete from enrolled where name = ?", one.user());
      database.update(
          "insert into enrolled values (?, true, ?, ?, ?, ?)",
          one.user(),
          String.join("\n", one.identifiers()),
          one.fullName(),
          one.group(),
          one.team());
    }
  }

  private List<Identity> select(String sql) {
    return database.list(
        (row, context) ->
            new Identity(
                row.getString("name"),
                row.getString("identifiers").lines().collect(Collectors.toSet()),
                row.getString("full_name"),
                row.getString("course_group"),
                row.getString("contest_team")),
        sql);
  }
}
