package gavel.course.assignment;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.base.Json;
import gavel.problem.Origin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The files of an assignment's problems, under names by which they load on another machine. */
public final class PackedProblems {
  private final Assignment assignment;
  private final Map<String, String> paths = new LinkedHashMap<>();
  private final Map<String, SortedMap<String, Path>> files = new LinkedHashMap<>();

  /** {@code output} is a file or a folder that gavel writes, and that is left out. */
  public PackedProblems(Assignment assignment, Path output) throws IOException {
    this.assignment = assignment;
    int number = 0;
    for (Task task : assignment.tasks()) {
      Origin origin = task.problem().origin();
      SortedMap<String, Path> own = new TreeMap<>();
      files.put(task.id(), own);
      paths.put(task.id(), task.id());
      if (!origin.bundled()) {
        String prefix = "tasks/" + ++number + "/";
        ProblemFiles found = ProblemFiles.of(origin, output);
        found.files().forEach((name, file) -> own.put(prefix + name, file));
        paths.put(task.id(), prefix + found.entry());
      }
    }
  }

  /** For each problem's id, its files by their new names. A bundled problem has none. */
  public Map<String, SortedMap<String, Path>> files() {
    return files;
  }

  /** Writes the assignment's key 'problems', for a file that lies above the new names. */
  public void writeProblems(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("problems");
    for (Task task : assignment.tasks()) {
      json.writeStartObject();
      json.writeStringField("problem", paths.get(task.id()));
      // A full score may be larger than any weight that can be written.
      if (task.fullScore().filter(score -> score.compareTo(task.weight()) == 0).isEmpty()) {
        json.writeNumberField("weight", task.weight());
      }
      if (task.fullScore().isPresent()) {
        json.writeNumberField("full-score", task.fullScore().get());
      }
      List<String> globs = task.files().globs();
      if (!globs.isEmpty()) {
        Json.writeTexts(json, "file", globs);
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
