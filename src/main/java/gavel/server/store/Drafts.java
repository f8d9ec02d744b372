package gavel.server.store;

import gavel.base.store.Key;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;

/** What people have typed in the editor. */
public record Drafts(Database database) {
  /** {@code name} is that of its file. */
  public record Draft(
      String person, String assignment, String problem, String name, String source) {
    public String version() {
      return Key.of(source).hex();
    }
  }

  public void put(Draft draft) {
    database.update(
        "insert into drafts values (?, ?, ?, ?, ?) on conflict (person, assignment, problem) do update set name = excluded.name, source = excluded.source",
        draft.person(),
        draft.assignment(),
        draft.problem(),
        draft.name(),
        draft.source());
  }

  public Optional<Draft> get(String person, String assignment, String problem) {
    return database.first(
        (row, context) -> read(row),
        "select * from drafts where person = ? and assignment = ? and problem = ?",
        person,
        assignment,
        problem);
  }

  private static Draft read(ResultSet row) throws SQLException {
    return new Draft(
        row.getString("person"),
        row.getString("assignment"),
        row.getString("problem"),
        row.getString("name"),
        row.getString("source"));
  }
}
