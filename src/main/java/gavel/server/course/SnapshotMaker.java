package gavel.server.course;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import gavel.base.Decimals;
import gavel.base.Diagnostics;
import gavel.base.Json;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.Key;
import gavel.base.store.Scratch;
import gavel.base.yaml.Node;
import gavel.base.yaml.Yaml;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.PackedProblems;
import gavel.course.assignment.Task;
import gavel.course.assignment.Visibility;
import gavel.course.download.FormerNames;
import gavel.problem.format.files.NamedPath;
import gavel.problem.format.project.Projects;
import gavel.server.store.Blobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Copies assignments into the database. A file that it has seen unchanged is not read again. */
final class SnapshotMaker {
  /** A change to these calls for no regrade. */
  private static final Pattern FOR_READERS =
      Pattern.compile("(?is).*/((statement|readme)\\.md|(problem_)?statements?/.*)");

  private final Blobs blobs;
  private final Projects projects;
  private final Scratch scratch;
  private final Path data;
  private final Map<Path, Map.Entry<String, String>> stampsAndDigests = new HashMap<>();

  /** {@code data} is the server's own folder, which may lie among a problem's files. */
  SnapshotMaker(Blobs blobs, Projects projects, Scratch scratch, Path data) {
    this.blobs = blobs;
    this.projects = projects;
    this.scratch = scratch;
    this.data = data;
  }

  /** Returns the snapshot's digest. {@code assignment} is what was read from the file. */
  String store(Path file, Assignment assignment) throws IOException {
    Snapshot snapshot =
        new Snapshot(
            new TreeMap<>(), new TreeSet<>(), new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
    PackedProblems problems = new PackedProblems(assignment, data);
    for (Task task : assignment.tasks()) {
      List<String> traits = new ArrayList<>(List.of(task.files().toString()));
      task.fullScore().map(Decimals::plain).ifPresent(traits::add);
      Map<String, Path> files = problems.files().getOrDefault(task.id(), new TreeMap<>());
      for (Map.Entry<String, Path> named : files.entrySet()) {
        String digest = digestOf(named.getValue());
        snapshot.files().put(named.getKey(), digest);
        if (Files.isExecutable(named.getValue())) {
          snapshot.executable().add(named.getKey());
        }
        if (!FOR_READERS.matcher(named.getKey()).matches()) {
          // A name starts with the problem's place in the list, which is no trait of its own.
          traits.add(named.getKey().split("/", 3)[2] + digest);
        }
      }
      snapshot.namings().put(task.id(), FormerNames.Naming.of(task));
      snapshot.versions().put(task.id(), Key.of(traits).hex());
      List<String> content =
          files.keySet().stream()
              .map(name -> requireNonNull(snapshot.files().get(name)))
              .sorted()
              .toList();
      snapshot
          .likenesses()
          .put(
              task.id(),
              List.of(
                  task.problem().name(), content.isEmpty() ? task.id() : Key.of(content).hex()));
    }
    addLibraries(snapshot);
    Node.Mapping keys = (Node.Mapping) Yaml.read(file, new Diagnostics());
    snapshot
        .files()
        .put(
            Snapshot.ASSIGNMENT,
            blobs.put(Data.of(Json.object(json -> rewrite(keys, assignment, problems, json)))));
    return snapshot.store(blobs);
  }

  private String digestOf(Path file) throws IOException {
    String stamp = Files.size(file) + " " + Files.getLastModifiedTime(file);
    Map.Entry<String, String> known = stampsAndDigests.get(file);
    if (known == null || !known.getKey().equals(stamp)) {
      known = Map.entry(stamp, blobs.put(Data.of(file)));
      stampsAndDigests.put(file, known);
    }
    return known.getValue();
  }

  private void addLibraries(Snapshot snapshot) {
    Path folder = scratch.newFolder("libraries");
    try {
      projects.exportTo(folder);
      for (NamedPath file : NamedPath.under(folder, Integer.MAX_VALUE, any -> true)) {
        snapshot
            .files()
            .put(Snapshot.LIBRARIES + "/" + file.name(), blobs.put(Data.of(file.path())));
      }
    } finally {
      FileTrees.delete(folder);
    }
  }

  /** Writes the assignment with its problems' new paths. JSON is valid YAML. */
  private static void rewrite(
      Node.Mapping keys, Assignment assignment, PackedProblems problems, JsonGenerator json)
      throws IOException {
    json.writeStringField("name", assignment.name());
    problems.writeProblems(json);
    if (assignment.dueDate().isEmpty() && keys.get("visibility").isEmpty()) {
      json.writeStringField("visibility", Visibility.VISIBLE.label());
    }
    for (Node.Entry entry : keys.entries()) {
      if (!List.of("name", "problems").contains(entry.key())) {
        copy(entry, json);
      }
    }
  }

  /** Apart from 'problems', an assignment has no lists. */
  private static void copy(Node.Entry entry, JsonGenerator json) throws IOException {
    if (entry.value() instanceof Node.Scalar value) {
      json.writeStringField(entry.key(), value.text());
      return;
    }
    json.writeObjectFieldStart(entry.key());
    for (Node.Entry inner : entry.value().asEntries(new Diagnostics())) {
      copy(inner, json);
    }
    json.writeEndObject();
  }
}
