package gavel.problem.format.polygon;

import gavel.base.store.Folders;
import gavel.problem.Example;
import gavel.problem.ExpectedResult;
import gavel.problem.Verdict;
import gavel.problem.format.files.NamedPath;
import gavel.source.CodeRequirements;
import gavel.source.Language;
import gavel.source.Languages;
import gavel.source.Provided;
import gavel.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a package's solutions, with the results that their tags call for. */
record PolygonSolutions(XmlElement problem, PolygonFiles files) {
  /** By tag, the verdicts of which some test must get one. */
  private static final Map<String, Set<Verdict>> FAILURES =
      Map.of(
          "wrong-answer",
          Set.of(Verdict.WA),
          "presentation-error",
          Set.of(Verdict.WA),
          "time-limit-exceeded",
          Set.of(Verdict.TLE),
          "memory-limit-exceeded",
          Set.of(Verdict.MLE),
          "time-limit-exceeded-or-memory-limit-exceeded",
          Set.of(Verdict.TLE, Verdict.MLE),
          "runtime-error",
          Set.of(Verdict.RE),
          "failed",
          Set.of(Verdict.RE),
          "rejected",
          EnumSet.range(Verdict.WA, Verdict.RE));

  private List<XmlElement> all() {
    return problem.all("assets/solutions/solution");
  }

  Optional<Path> main() {
    return all().stream()
        .filter(solution -> solution.attribute("tag").equals("main"))
        .findFirst()
        .flatMap(files::ifRunnable);
  }

  List<Example> examples(Set<String> tests) {
    List<Example> examples = new ArrayList<>();
    for (XmlElement solution : all()) {
      Optional<ExpectedResult> expected = expected(solution, tests);
      expected
          .flatMap(any -> files.ifRunnable(solution))
          .ifPresent(path -> examples.add(new Example(Folders.name(path), path, expected.get())));
    }
    return examples;
  }

  private Optional<ExpectedResult> expected(XmlElement solution, Set<String> tests) {
    String tag = solution.attribute("tag");
    if (tag.equals("main") || tag.equals("accepted")) {
      return Optional.of(new ExpectedResult.Overall(Verdict.AC));
    }
    Set<Verdict> required =
        tag.equals("time-limit-exceeded-or-accepted")
            ? Set.of(Verdict.AC, Verdict.TLE)
            : FAILURES.get(tag);
    if (required == null) {
      if (!tag.equals("do-not-run")) {
        files
            .diagnostics()
            .warning(solution.place(), "a solution with the unknown tag '" + tag + "' is left out");
      }
      return Optional.empty();
    }
    return Optional.of(
        new ExpectedResult.PerTest(
            "",
            tests,
            Stream.concat(required.stream(), Stream.of(Verdict.AC)).collect(Collectors.toSet()),
            required));
  }

  /** The graders and headers that are built with every solution, by language. */
  Map<String, Provided> provided() {
    List<SourceFile> graders =
        problem.all("files/resources/file").stream()
            .filter(
                file ->
                    file.all("assets/asset").stream()
                        .anyMatch(asset -> asset.attribute("name").equals("solution")))
            .flatMap(file -> files.needed(file.attribute("path"), file.place()).stream())
            .map(path -> new NamedPath(Folders.name(path), path).file())
            .toList();
    Languages languages = files.languages();
    Function<Language, Provided> forOne =
        language -> Provided.of(graders, CodeRequirements.NONE, language, languages);
    return graders.isEmpty()
        ? Map.of()
        : languages.all().stream().collect(Collectors.toMap(Language::id, forOne));
  }
}
