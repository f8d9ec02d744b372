package gavel.author;

import gavel.base.BadInputException;
import gavel.base.NaturalOrder;
import gavel.base.Nearest;
import gavel.base.Parallel;
import gavel.base.Place;
import gavel.judge.GradeOptions;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.problem.Example;
import gavel.problem.Problem;
import gavel.problem.format.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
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
  public ProjectExamples(Path project, Grader grader) throws IOException {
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
    for (Path entry : entries(submissions)) {
      String name = String.valueOf(entry.getFileName());
      if (Files.isDirectory(entry)) {
        List<String> known = listing.problems().stream().map(Problem::id).toList();
        Problem problem =
            catalog
                .named(name)
                .orElseThrow(
                    () ->
                        new BadInputException(
                            Place.of(entry),
                            "is not named after a problem" + Nearest.hint(name, known)));
        add(problem, Catalog.examplesIn(entry, problem));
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
    AtomicInteger done = new AtomicInteger();
    return byId.values().stream()
        .map(
            listed ->
                check(listed, () -> progress.count(done.incrementAndGet(), total, "submissions")))
        .toList();
  }

  private Checked check(Listed listed, Runnable onEach) {

    try (PreparedProblem problem = grader.prepare(listed.problem())) {

      int jobs = problem.cores().jobs(listed.problem().limits().usual());
      GradeOptions options =
          GradeOptions.DEFAULT.withJobs(Math.max(1, jobs / listed.examples().size()));
      return new Checked(
          listed.problem().id(),
          Parallel.map(
              listed.examples(),
              jobs,
              example -> {
                ExampleCheck check = ExampleCheck.of(example, problem, options);
                onEach.run();
                return check;
              }));
    }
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

  private static List<Path> entries(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
          .sorted()
          .toList();
    }
  }
}
