package gavel.author;

import gavel.base.BadInputException;
import gavel.base.NaturalOrder;
import gavel.base.Nearest;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.judge.GradeOptions;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.problem.Example;
import gavel.problem.Problem;
import gavel.problem.format.Catalog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds and grades the example submissions of the project in a folder. */
public final class ProjectExamples {
  /** One problem's examples. */
  public record Checked(String problem, List<ExampleCheck> examples) {}

  private record Listed(Problem problem, List<Example> examples) {}

  private final Grader grader;
  private final Map<String, Listed> byId = new TreeMap<>(NaturalOrder::compare);

  /**
   * Takes every folder of submissions/, and the examples that the project's problems keep
   * elsewhere.
   *
   * @throws BadInputException if some of them would go unchecked, or there are none
   */
  public ProjectExamples(Path project, Grader grader) {
    this.grader = grader;
    Catalog catalog = grader.catalog(project);
    Catalog.Listing listing = catalog.list();
    if (!listing.faults().isEmpty()) {
      throw new BadInputException(String.join("\n", listing.faults()));
    }
    listing.problems().stream()
        .filter(problem -> !problem.origin().bundled())
        .forEach(problem -> add(problem, problem.examples()));
    Path submissions = project.resolve("submissions");
    for (Path entry : Folders.list(submissions)) {
      String name = Folders.name(entry);
      if (Files.isDirectory(entry)) {
        Optional<Problem> problem = catalog.named(name);
        if (problem.isEmpty()) {
          List<String> known = listing.problems().stream().map(Problem::id).toList();
          throw new BadInputException(
              Place.of(entry), "is not named after a problem" + Nearest.hint(name, known));
        }
        add(problem.get(), Catalog.examplesIn(entry, problem.get()));
      } else if (grader.languages().forFile(name).isPresent()) {
        throw new BadInputException(
            Place.of(entry), "belongs to no problem; move it into submissions/ID/");
      }
    }
    if (byId.isEmpty()) {
      throw new BadInputException(
          "there is nothing to check in ./submissions; to grade a student's work, name an assignment");
    }
    grader.hide(submissions);
  }

  public List<Checked> check(ProgressListener progress) {
    long total = byId.values().stream().mapToLong(listed -> listed.examples().size()).sum();
    List<Checked> all = new ArrayList<>();
    for (Listed listed : byId.values()) {
      long before = all.stream().mapToLong(checked -> checked.examples().size()).sum();
      ProgressListener overall =
          (done, ofThese, what) -> progress.count(before + done, total, "submissions");
      try (PreparedProblem problem = grader.prepare(listed.problem())) {
        int jobs = problem.cores().jobs(listed.problem().limits().usual());
        GradeOptions options =
            GradeOptions.DEFAULT.withJobs(Math.max(1, jobs / listed.examples().size()));
        List<ExampleCheck> checks =
            overall.map(listed.examples(), jobs, "", one -> ExampleCheck.of(one, problem, options));
        all.add(new Checked(listed.problem().id(), checks));
      }
    }
    return all;
  }

  /** A problem's own examples are usually those in submissions/, and are then taken once. */
  private void add(Problem problem, List<Example> found) {
    Map<Path, Example> examples = new LinkedHashMap<>();
    Stream.concat(
            byId.getOrDefault(problem.id(), new Listed(problem, List.of())).examples().stream(),
            found.stream())
        .forEach(
            example -> examples.putIfAbsent(example.path().toAbsolutePath().normalize(), example));
    if (!examples.isEmpty()) {
      byId.put(problem.id(), new Listed(problem, List.copyOf(examples.values())));
    }
  }
}
