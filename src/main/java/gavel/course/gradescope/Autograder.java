package gavel.course.gradescope;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.base.Json;
import gavel.base.Resources;
import gavel.base.ShellLine;
import gavel.base.store.Data;
import gavel.base.store.ZipWriter;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.HandMark;
import gavel.course.assignment.PackedProblems;
import gavel.problem.Problem;
import gavel.problem.format.files.NamedPath;
import gavel.source.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The zip that Gradescope builds its image from. */
public final class Autograder {

  private static final List<String> SCRIPTS = List.of("setup.sh", "run_autograder");

  private final Assignment assignment;
  private final Path zip;
  private final SortedMap<String, Data> entries = new TreeMap<>();
  private final Set<String> executable = new HashSet<>(SCRIPTS);

  /**
   * {@code jar} must be self-contained, and {@code libraries} holds the problems' dependencies. The
   * submissions will run with {@code --sandbox sandbox}.
   */
  public static void write(
      Assignment assignment,
      Languages languages,
      Path jar,
      Path libraries,
      String sandbox,
      Path zip)
      throws IOException {
    Autograder autograder = new Autograder(assignment, zip);
    autograder.collect(
        jar, sandbox, ShellLine.of(InstalledLanguages.of(assignment, languages).packages()));
    NamedPath.under(libraries, Integer.MAX_VALUE, any -> true)
        .forEach(
            file -> autograder.entries.put("dependencies/" + file.name(), Data.of(file.path())));
    ZipWriter.write(zip, autograder.entries, autograder.executable::contains);
  }

  private Autograder(Assignment assignment, Path zip) {
    this.assignment = assignment;
    this.zip = zip;
  }

  private void collect(Path jar, String sandbox, String packages) {
    entries.put("gavel.jar", Data.of(jar));
    for (String script : SCRIPTS) {
      entries.put(
          script,
          Data.of(
              Resources.text(Autograder.class, script)
                  .replace("@SANDBOX@", sandbox)
                  .replace("@PACKAGES@", packages)));
    }
    entries.put("assignment.yaml", Data.of(Json.object(this::packTasks) + "\n"));
  }

  /** Rewrites the assignment with its problems' paths inside the zip. JSON is valid YAML. */
  private void packTasks(JsonGenerator json) throws IOException {
    json.writeStringField("name", assignment.name());
    json.writeStringField("visibility", assignment.visibility().label());
    if (!assignment.byHand().isEmpty()) {
      json.writeObjectFieldStart("by-hand");
      for (HandMark mark : assignment.byHand()) {
        json.writeNumberField(mark.name(), mark.maxScore());
      }
      json.writeEndObject();
    }
    // Gradescope holds no contest, so this refuses a problem that has no maximum.
    assignment.problems().forEach(Problem::maxScore);
    PackedProblems problems = new PackedProblems(assignment, zip);
    problems.writeProblems(json);
    problems.files().values().forEach(files -> files.forEach(this::add));
  }

  private void add(String name, Path file) {
    entries.put(name, Data.of(file));
    if (Files.isExecutable(file)) {
      executable.add(name);
    }
  }
}
