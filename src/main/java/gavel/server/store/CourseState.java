package gavel.server.store;

import gavel.course.download.FormerNames;
import java.time.Instant;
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
    return get(setting.name());
  }

  public void set(Setting setting, String value) {
    set(setting.name(), value);
  }

  /**
   * How many of a contest's frozen results have been shown. A contest that is moved to another
   * {@code end} starts again with none.
   */
  public int revealed(String assignment, Instant end) {
    return get("REVEALED " + end + " " + assignment).map(Integer::valueOf).orElse(0);
  }

  public void setRevealed(String assignment, Instant end, int steps) {
    set("REVEALED " + end + " " + assignment, Integer.toString(steps));
  }

  public Optional<Instant> frozenFrom(String assignment, Instant start) {
    return get("FROZEN " + start + " " + assignment).map(Instant::parse);
  }

  public void setFrozenFrom(String assignment, Instant start, Instant from) {
    set("FROZEN " + start + " " + assignment, from.toString());
  }

  public FormerNames formerNames(String assignment) {
    return get("FORMER " + assignment).map(FormerNames::parse).orElse(FormerNames.NONE);
  }

  public void setFormerNames(String assignment, FormerNames names) {
    set("FORMER " + assignment, names.json());
  }

  private Optional<String> get(String name) {
    return database.texts("select content from settings where name = ?", name).stream().findFirst();
  }

  private void set(String name, String value) {
    database.update(
        "insert into settings values (?, ?) on conflict (name) do update set content = excluded.content",
        name,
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
