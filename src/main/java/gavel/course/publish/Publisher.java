package gavel.course.publish;

import gavel.author.export.PackageFiles;
import gavel.base.BadInputException;
import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.base.store.Scratch;
import gavel.base.yaml.Node;
import gavel.base.yaml.Yaml;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentReader;
import gavel.course.assignment.Task;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.problem.Problem;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes the students' copy of a problem or an assignment: all of it, or nothing. */
public final class Publisher {
  /** What is left of one problem. */
  public record Published(String problem, int tests, int leftOut, BigDecimal maxScore) {}

  private final Grader grader;
  private final Scratch scratch;
  private final Path target;
  private final Consumer<String> notices;
  private final PackageFiles files = new PackageFiles();

  /** {@code target} is a new or empty folder, or a new zip. */
  public Publisher(Grader grader, Scratch scratch, Path target, Consumer<String> notices) {
    PackageFiles.requireFree(target);
    this.grader = grader;
    this.scratch = scratch;
    this.target = target;
    this.notices = notices;
  }

  public List<Published> publish(Problem problem) {
    Published published =
        add(problem, "", Folders.name(target.toAbsolutePath().normalize()))
            .orElseThrow(() -> nothingVisible(problem.origin().path()));
    files.writeTo(target);
    return List.of(published);
  }

  /** The assignment's file keeps its name, and the problems go into problems/ beside it. */
  public List<Published> publishAssignment(Path file) {
    Assignment assignment = AssignmentReader.read(file, grader);
    List<Published> published = new ArrayList<>();
    List<Map<String, Object>> tasks = new ArrayList<>();
    for (Task task : assignment.tasks()) {
      String id = task.problem().id();
      Optional<Published> copy = add(task.problem(), "problems/" + id + "/", id);
      if (copy.isPresent()) {
        published.add(copy.get());
        tasks.add(describe(task));
      } else {
        notices.accept("left out " + id + ", which has no visible test that counts");
      }
    }
    if (published.isEmpty()) {
      throw nothingVisible(file);
    }
    Map<String, Object> keys = YamlText.keysOf((Node.Mapping) Yaml.read(file, new Diagnostics()));
    keys.put("problems", tasks);
    files.add(Folders.name(file), Data.of(YamlText.of(keys)));
    files.writeTo(target);
    return published;
  }

  private static Map<String, Object> describe(Task task) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("problem", task.problem().id());
    keys.put("weight", task.weight());
    if (!task.files().globs().isEmpty()) {
      keys.put("file", task.files().globs());
    }
    return keys;
  }

  private static BadInputException nothingVisible(Path path) {
    return new BadInputException(
        Place.of(path), "cannot be published: it has no visible test that counts");
  }

  private Optional<Published> add(Problem problem, String folder, String id) {
    try (PreparedProblem prepared = grader.prepare(problem)) {
      VisibleTests visible = new VisibleTests(prepared);
      if (!visible.canGrade()) {
        return Optional.empty();
      }
      CopiedFiles copy =
          new StudentCopy(
                  prepared,
                  grader.catalog(Path.of("")).layoutOf(problem),
                  notice -> notices.accept(problem.id() + ": " + notice))
              .make(visible, id, grader.languages());
      BigDecimal points = new CopyTrial(grader, prepared, visible, copy).run(scratch);
      copy.addTo(files, folder);
      int tests = visible.all().size();
      return Optional.of(
          new Published(problem.id(), tests, prepared.tests().size() - tests, points));
    }
  }
}
