package gavel.course.gradescope;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.core.Json;
import gavel.core.Resources;
import gavel.core.ShellLine;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.Task;
import gavel.language.Language;
import gavel.language.Languages;
import gavel.language.Runnability;
import gavel.problem.Origin;
import gavel.store.AtomicFiles;
import gavel.store.Data;
import gavel.store.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** The zip that Gradescope builds its image from. */
public final class Autograder {
  private static final int EXECUTABLE = 0100755;
  private static final int PLAIN = 0100644;

  private record Entry(Data content, boolean executable) {}

  private final Assignment assignment;
  private final Path zip;
  private final SortedMap<String, Entry> entries = new TreeMap<>();

  /**
   * {@code jar} must be self-contained. The submissions will run with {@code --sandbox sandbox}.
   */
  public static void write(
      Assignment assignment, Languages languages, Path jar, String sandbox, Path zip)
      throws IOException {
    Autograder autograder = new Autograder(assignment, zip);
    autograder.collect(jar, sandbox, autograder.packages(languages));
    autograder.write();
  }

  private Autograder(Assignment assignment, Path zip) {
    this.assignment = assignment;
    this.zip = zip;
  }

  /** The usual toolchains, and those that a problem names or has a program in. */
  private String packages(Languages languages) {
    Stream<Language> needed =
        assignment.tasks().stream()
            .map(Task::problem)
            .flatMap(
                problem ->
                    Stream.concat(
                        problem.languages().stream().flatMap(id -> languages.byId(id).stream()),
                        problem.programs().stream()
                            .flatMap(program -> Runnability.files(program).stream())
                            .flatMap(file -> languages.forFile(Folders.name(file)).stream())));
    return ShellLine.of(
        Stream.concat(
                Stream.of("g++", "python3"),
                needed.flatMap(language -> language.install().packageIn("apt").stream()))
            .distinct()
            .toList());
  }

  private void collect(Path jar, String sandbox, String packages) {
    entries.put("gavel.jar", new Entry(Data.of(jar), false));
    for (String script : List.of("setup.sh", "run_autograder")) {
      entries.put(
          script,
          new Entry(
              Data.of(
                  Resources.text(Autograder.class, script)
                      .replace("@SANDBOX@", sandbox)
                      .replace("@PACKAGES@", packages)),
              true));
    }
    entries.put("assignment.yaml", new Entry(Data.of(Json.object(this::packTasks) + "\n"), false));
  }

  private void write() throws IOException {
    AtomicFiles.write(
        zip,
        file -> {
          try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(file)) {
            for (Map.Entry<String, Entry> named : entries.entrySet()) {
              ZipArchiveEntry entry = new ZipArchiveEntry(named.getKey());
              entry.setUnixMode(named.getValue().executable() ? EXECUTABLE : PLAIN);
              out.putArchiveEntry(entry);
              named.getValue().content().writeTo(out);
              out.closeArchiveEntry();
            }
          }
        });
  }

  /** JSON is YAML too. The assignment is written anew, as its problems move. */
  private void packTasks(JsonGenerator json) throws IOException {
    json.writeStringField("name", assignment.name());
    json.writeStringField("visibility", assignment.visibility().label());
    json.writeArrayFieldStart("problems");
    int number = 0;
    for (Task task : assignment.tasks()) {
      Origin origin = task.problem().origin();
      json.writeStartObject();
      json.writeStringField(
          "problem",
          origin.bundled() ? task.problem().id() : pack(origin, "tasks/" + ++number + "/"));
      json.writeNumberField("weight", task.weight());
      List<String> globs = task.files().globs();
      if (!globs.isEmpty()) {
        Json.writeTexts(json, "file", globs);
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private String pack(Origin origin, String prefix) throws IOException {
    ProblemFiles files = ProblemFiles.of(origin, zip);
    files
        .files()
        .forEach(
            (name, file) ->
                entries.put(prefix + name, new Entry(Data.of(file), Files.isExecutable(file))));
    return prefix + files.entry();
  }
}
