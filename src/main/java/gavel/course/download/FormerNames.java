package gavel.course.download;

import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.course.assignment.Task;
import gavel.source.handin.FileRule;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;

/**
 * How the files of a server's attempts had to be named, before their problems got other ids.
 *
 * @param renames the earliest first
 */
public record FormerNames(List<Rename> renames) {
  public static final FormerNames NONE = new FormerNames(List.of());

  /** What a problem asks its files to be called: by its 'file' key, or else after itself. */
  public record Naming(List<String> globs, List<String> names) {
    public Naming {
      globs = List.copyOf(globs);
      names = List.copyOf(names);
    }

    public static Naming of(Task task) {
      return new Naming(task.files().globs(), task.problem().names());
    }

    public FileRule rule(boolean anyNameWillDo) {
      return globs.isEmpty() ? FileRule.namedAfter(names, anyNameWillDo) : FileRule.matching(globs);
    }
  }

  /**
   * Attempts up to the last one were handed in under {@code former}. {@code problem} is today's id.
   */
  public record Rename(long lastAttempt, String problem, Naming former) {}

  public FormerNames {
    renames = List.copyOf(renames);
  }

  public static FormerNames parse(String json) {
    try {
      return new ObjectMapper().readValue(json, FormerNames.class);
    } catch (IOException e) {
      throw new BadInputException(
          ServerName.FORMER_NAMES + " is not as the server wrote it: " + Causes.of(e));
    }
  }

  public String json() {
    return Uncheck.get(() -> new ObjectMapper().writeValueAsString(this));
  }

  /** Both maps go by the old id. */
  public FormerNames after(
      Map<String, String> newIds, Map<String, Naming> before, long lastAttempt) {
    List<Rename> all = new ArrayList<>();
    for (Rename old : renames) {
      // A problem that has gone passes nothing on to the one that takes its id.
      if (newIds.containsKey(old.problem()) || !newIds.containsValue(old.problem())) {
        all.add(
            new Rename(
                old.lastAttempt(),
                newIds.getOrDefault(old.problem(), old.problem()),
                old.former()));
      }
    }
    newIds.forEach(
        (old, id) ->
            all.add(
                new Rename(
                    lastAttempt,
                    id,
                    before.getOrDefault(old, new Naming(List.of(), List.of(old))))));
    return new FormerNames(all);
  }

  /** What held when an attempt arrived, for each problem that has been renamed since. */
  Map<String, Naming> at(long attempt) {
    Map<String, Naming> then = new HashMap<>();
    renames.stream()
        .filter(rename -> attempt <= rename.lastAttempt())
        .forEach(rename -> then.putIfAbsent(rename.problem(), rename.former()));
    return then;
  }
}
