package gavel.server.store;

import java.util.List;
import java.util.Optional;

/**
 * The last good version of each of the course's files, and what else holds for the whole course.
 */
public record CourseState(Database database) {
  /** A value that the server keeps. */
  public enum Setting {
    /** The digest of the roster's blob. */
    ROSTER,
    /** The address at which users reach the server. */
    URL
  }

  public Optional<String> get(Setting setting) {
    return database.texts("select content from settings where name = ?", setting.name()).stream()
        .findFirst();
  }

  public void set(Setting setting, String value) {
    database.update(
        "insert into settings values (?, ?) on conflict (name) do update set content = excluded.content",
        setting.name(),
        value);
  }

  public Optional<String> snapshot(String assignment) {
    return database.texts("select snapshot from assignments where name = ?", assignment).stream()
        .findFirst();
  }

  /** Those of assignments whose file is gone are among them. */
  public List<String> snapshots() {
    return database.texts("select snapshot from assignments");
  }

  public void setSnapshot(String assignment, String snapshot) {
    database.update(
        "insert into assignments values (?, ?, false) on conflict (name) do update set snapshot = excluded.snapshot",
        assignment,
        snapshot);
  }

  /** Whether students may see what staff have given them. */
  public boolean isReleased(String assignment) {
    return database.number(
            "select count(*) from assignments where name = ? and released", assignment)
        > 0;
  }

  public void setReleased(String assignment, boolean released) {
    database.update("update assignments set released = ? where name = ?", released, assignment);
  }
}
