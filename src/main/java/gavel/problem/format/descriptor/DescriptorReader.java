package gavel.problem.format.descriptor;

import gavel.base.ByteSize;
import gavel.base.Diagnostics;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.Example;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.problem.ProblemLimits;
import gavel.problem.Rules;
import gavel.problem.Scoring;
import gavel.problem.TestGroup;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.ExampleFolders;
import gavel.problem.format.files.ReadingContext;
import gavel.problem.format.files.TestFile;
import gavel.problem.format.project.Projects;
import gavel.problem.shape.Shape;
import gavel.problem.shape.ShapeReader;
import gavel.source.Language;
import gavel.source.Languages;
import gavel.source.Provided;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads gavel's own problem.yaml, and reports all its faults together. */
public final class DescriptorReader {
  public static final String FILE_NAME = "problem.yaml";
  static final List<String> KEYS =
      List.of(
          "name",
          "aliases",
          "limits",
          "languages",
          "provided",
          "project",
          "dependencies",
          "flags",
          "jvm-options",
          "main",
          "forbid",
          "io",
          "reference",
          "generator",
          "validator",
          "interactor",
          "examples",
          "promises",
          "checker",
          "input",
          "tests",
          "groups");

  private DescriptorReader() {}

  public static Problem read(
      Path file,
      Node.Mapping keys,
      boolean bundled,
      ReadingContext context,
      Projects projects,
      List<? extends EntryReader.Factory> kinds,
      Diagnostics diagnostics) {
    Languages languages = context.languages();
    keys.allowOnly(KEYS, diagnostics);
    String id = id(file);
    DescriptorPaths paths = new DescriptorPaths(file, diagnostics);
    DescriptorPrograms programs = new DescriptorPrograms(paths, languages, diagnostics);
    Optional<String> name =
        keys.require("name", diagnostics).flatMap(node -> name(node, diagnostics));
    List<String> aliases = aliases(keys, diagnostics);

    Optional<Path> reference = keys.get("reference").flatMap(programs::program);
    Optional<Path> generator = keys.get("generator").flatMap(programs::program);
    Optional<Shape> shape = keys.get("input").flatMap(node -> ShapeReader.read(node, diagnostics));
    Rules rules = programs.rules(keys);
    DescriptorProvided code = new DescriptorProvided(keys, paths, languages, diagnostics);
    DescriptorProject project = new DescriptorProject(keys, paths, context, projects, diagnostics);
    EntryReader.Descriptor descriptor =
        new EntryReader.Descriptor(keys, paths, project, projects, diagnostics);
    List<EntryReader> readers = kinds.stream().map(kind -> kind.reader(descriptor)).toList();
    DescriptorTests tests =
        new DescriptorTests(
            keys,
            shape,
            context.needsAnswers() && keys.get("reference").isEmpty(),
            paths,
            programs,
            readers,
            diagnostics);
    List<TestGroup> groups =
        new DescriptorGroups(
                tests,
                new DescriptorSubtasks(keys, shape.isPresent(), rules, diagnostics),
                diagnostics)
            .read(keys);
    ByteSize usualOutput = TestFile.roomForAnswers(tests.files());
    Optional<ProblemLimits> limits =
        keys.require("limits", diagnostics)
            .flatMap(node -> node.asMapping(diagnostics))
            .flatMap(node -> DescriptorLimits.read(node, usualOutput, languages, diagnostics));
    Scoring scoring = Scoring.of(groups);
    List<Example> found =
        keys.get("examples")
            .map(node -> examplesFolder(node, paths, diagnostics))
            .orElseGet(() -> paths.usualExamples(id))
            .map(dir -> ExampleFolders.read(dir, scoring.maxScore(), paths.boundary(), diagnostics))
            .orElse(List.of());
    List<Example> examples =
        new DescriptorPromises(groups, scoring.maxScore(), diagnostics).applyTo(found, keys);
    Map<String, Provided> provided = code.read(readers, groups, reference, project);
    Optional<Language> tested =
        languages.all().stream()
            .filter(
                language ->
                    provided
                        .getOrDefault(language.id(), Provided.NONE)
                        .requirements()
                        .unit()
                        .isUsed())
            .findFirst();
    Set<String> allowed = DescriptorLanguages.read(keys, tested, languages, diagnostics);
    diagnostics.throwIfErrors();
    Origin origin =
        new Origin(
            Origin.Format.DESCRIPTOR,
            file,
            file.resolveSibling(""),
            bundled,
            bundled ? Set.of() : paths.used(),
            project.root().map(Boundary::real));
    Optional<Data> statement = paths.beside("statement.md").map(Folders::text);
    return new Problem(
        new Problem.Info(
            id, name.orElseThrow(), aliases, origin, statement, diagnostics.warnings()),
        limits.orElseThrow(),
        new Problem.Code(
            allowed,
            provided,
            reference.or(
                () -> ownCodeOf(project, tested.map(language -> provided.get(language.id())))),
            examples),
        new Problem.InputSpec(generator, shape, List.of()),
        rules,
        groups,
        scoring);
  }

  /**
   * The problem's id: the folder's name, or the descriptor's own if it has a name such as sum.yaml.
   */
  private static String id(Path file) {
    return Folders.stem(file).equalsIgnoreCase("problem")
        ? Folders.name(Folders.parent(file.toAbsolutePath().normalize()))
        : Folders.stem(file);
  }

  /** A project's own code stands in for a reference, unless tests with an input would trust it. */
  private static Optional<Path> ownCodeOf(DescriptorProject project, Optional<Provided> tested) {
    return tested
        .map(Provided::requirements)
        .filter(required -> !required.runsProgram() && !required.unit().solution().isEmpty())
        .flatMap(any -> project.root());
  }

  public static List<String> aliases(Node.Mapping keys, Diagnostics diagnostics) {
    return keys.get("aliases").map(node -> node.asTexts(diagnostics)).orElse(List.of());
  }

  static Optional<String> name(Node node, Diagnostics diagnostics) {
    return node.as(
        text -> Optional.of(text).filter(name -> name.lines().count() == 1),
        "a name on one line",
        diagnostics);
  }

  private static Optional<Path> examplesFolder(
      Node node, DescriptorPaths paths, Diagnostics diagnostics) {
    Optional<Path> folder = paths.resolve(node);
    if (folder.isPresent() && !Files.isDirectory(folder.get())) {
      diagnostics.error(node.place(), "'examples' must name a folder");
    }
    return folder;
  }
}
