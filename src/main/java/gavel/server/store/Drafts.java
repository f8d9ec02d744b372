package gavel.server.store;

import gavel.base.store.Key;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;

/** What people have typed in the editor, and their latest run on an input of their own. */
public record Drafts(Database database) {
  /** {@code name} is that of its file. */
  public record Draft(
      String person, String assignment, String problem, String name, String source) {
    public String version() {
      return Key.of(source).hex();
    }
  }

  /** {@code outcome} is JSON, once the run is over. */
  public record OwnRun(Draft program, String input, Optional<String> outcome) {}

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

  /** It takes the place of the person's earlier run. Returns its id. */
  public long addRun(Draft program, String input) {
    database.update(
        "delete from jobs where kind = 'RUN' and not running and subject in (select id from runs where person = ?)",
        program.person());
    database.update("delete from runs where person = ?", program.person());
    return database.insert(
        "insert into runs (person, assignment, problem, name, source, input) values (?, ?, ?, ?, ?, ?)",
        program.person(),
        program.assignment(),
        program.problem(),
        program.name(),
        program.source(),
        input);
  }

  public Optional<OwnRun> run(long id) {
    return database.first(
        (row, context) ->
            new OwnRun(
                read(row), row.getString("input"), Optional.ofNullable(row.getString("outcome"))),
        "select * from runs where id = ?",
        id);
  }

  public void endRun(long id, String outcome) {
    database.update("update runs set outcome = ? where id = ?", outcome, id);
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
