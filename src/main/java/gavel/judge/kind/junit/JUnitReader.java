package gavel.judge.kind.junit;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.Group;
import gavel.problem.Marking;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.problem.format.descriptor.DescriptorInvocation;
import gavel.problem.format.descriptor.DescriptorPaths;
import gavel.problem.format.descriptor.EntryReader;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.NamedPath;
import gavel.source.CodeRequirements;
import gavel.source.Runnability;
import gavel.source.SourceFile;
import gavel.source.handin.FileRule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Reads the entries that run JUnit: {@code junit} and {@code student-tests}. */
final class JUnitReader implements EntryReader {
  /** Libraries that tests often import, and that no student would be asked to write. */
  private static final Pattern KNOWN_LIBRARY =
      Pattern.compile(
          "(org\\.assertj|org\\.mockito|org\\.apache|com\\.google|edu\\.princeton\\.cs|net\\.jqwik|junitparams|org\\.hamcrest\\.Matchers|org\\.junit\\.contrib|com\\.github\\.stefanbirkner)\\b.*");

  private static final List<String> KEYS =
      List.of("junit", "run-disabled", "given", "points", "hint");
  private static final List<String> OWN_KEYS =
      List.of("student-tests", "bugs", "count", "name", "given", "points", "hint");

  private static final int USUAL_MUTANTS = 10;
  private static final int MOST_MUTANTS = 200;

  private final Node.Mapping descriptor;
  private final boolean hasReference;
  private final DescriptorPaths paths;
  private final DescriptorInvocation invocation;
  private final Diagnostics diagnostics;
  private final List<NamedPath> provided;
  private final Map<Path, JUnitSource> sources = new LinkedHashMap<>();
  private final List<String> ownTests = new ArrayList<>();

  JUnitReader(Descriptor descriptor) {
    this.descriptor = descriptor.keys();
    hasReference = this.descriptor.get("reference").isPresent();
    provided = descriptor.provided();
    paths = descriptor.paths();
    diagnostics = descriptor.diagnostics();
    invocation = new DescriptorInvocation(paths, diagnostics);
  }

  @Override
  public List<List<String>> forms() {
    return List.of(KEYS, OWN_KEYS);
  }

  @Override
  public List<TestEntry> read(Node.Mapping entry, Group group, Predicate<Path> hides) {
    return entry.get("junit").isPresent()
        ? classes(entry, group, hides)
        : List.of(ownTests(entry, EntryReader.marking(entry, diagnostics)));
  }

  @Override
  public Optional<String> faultOf(TestEntry entry) {
    return entry instanceof OwnTests own && own.mutants() > 0 && sources.isEmpty()
        ? Optional.of(
            "'bugs: mutants' needs a 'junit' entry, whose tests show which mutants are wrong")
        : Optional.empty();
  }

  @Override
  public Set<Path> testFiles() {
    return sources.keySet();
  }

  @Override
  public CodeRequirements require(
      CodeRequirements others,
      List<TestGroup> groups,
      List<SourceFile> code,
      Optional<Path> reference) {
    if (sources.isEmpty() && ownTests.isEmpty()) {
      return others;
    }
    List<SourceFile> solution =
        reference.map(Runnability::files).orElse(List.of()).stream()
            .filter(path -> Folders.extension(path).equals("java"))
            .map(path -> new SourceFile(Folders.name(path), Data.of(path)))
            .toList();
    if (reference.isPresent() && solution.isEmpty()) {
      diagnostics.error(
          descriptor.get("reference").orElse(descriptor).place(),
          "JUnit tests need a reference in Java");
    }
    sources.values().forEach(source -> requireLibraries(source, code));
    return others.withJUnit(
        sources.values().stream().map(JUnitSource::file).toList(),
        ownTests,
        solution,
        groups.stream()
            .flatMap(group -> group.tests().stream())
            .anyMatch(TestEntry.OfInputs.class::isInstance));
  }

  /** Without a reference, a missing jar would look like every student's fault. */
  private void requireLibraries(JUnitSource test, List<SourceFile> code) {
    test.imports().stream()
        .flatMap(
            name ->
                KNOWN_LIBRARY.matcher(name).results().limit(1).filter(found -> found.start() == 0))
        .map(found -> found.group(1))
        .distinct()
        .filter(library -> code.stream().noneMatch(file -> file.hasClassIn(library)))
        .forEach(
            library ->
                diagnostics.error(
                    descriptor.get("provided").orElse(descriptor).place(),
                    test.origin().name()
                        + " imports "
                        + library
                        + ", which does not come with JUnit; add its jar to 'provided'"));
  }

  private List<TestEntry> classes(Node.Mapping keys, Group group, Predicate<Path> hides) {
    boolean runsDisabled = keys.flag("run-disabled", false, diagnostics);
    List<SourceFile> given = invocation.given(keys);
    Map<Node.Scalar, List<JUnitSource>> named = new LinkedHashMap<>();
    DescriptorPaths.listed(keys.get("junit").orElseThrow(), diagnostics)
        .forEach(typed -> named.put(typed, parse(typed, runsDisabled)));
    if (named.isEmpty()) {
      diagnostics.error(
          keys.place(), "'junit' needs a file, a folder or a pattern, such as tests/*Test.java");
    }
    List<TestClass> classes = new ArrayList<>();
    named.forEach(
        (typed, files) -> {
          List<TestClass> found =
              files.stream()
                  .flatMap(
                      file ->
                          classesIn(file, typed.place(), given, hides.test(file.origin().path())))
                  .toList();
          boolean isABase =
              files.size() == 1 && named.size() > 1 && files.get(0).runnableClasses().isEmpty();
          if (found.isEmpty() && !files.isEmpty() && !isABase) {
            diagnostics.error(
                typed.place(),
                "'"
                    + typed.text()
                    + "' has no tests; mark them with @Test, turn on 'run-disabled', or list a helper under 'provided'");
          }
          classes.addAll(found);
        });
    return new MethodMarks(keys, classes, diagnostics).applied(group.hidden());
  }

  private TestEntry ownTests(Node.Mapping keys, Marking marking) {
    Node files = keys.get("student-tests").orElseThrow();
    List<String> globs =
        files.asTexts(diagnostics).stream()
            .map(glob -> glob.isBlank() || glob.equalsIgnoreCase("true") ? "*.java" : glob)
            .toList();
    try {
      FileRule.matching(globs);
      ownTests.addAll(globs);
    } catch (PatternSyntaxException e) {
      diagnostics.error(
          files.place(),
          "'" + String.join("', '", globs) + "' is not a pattern: " + e.getDescription());
    }
    if (!hasReference) {
      diagnostics.error(
          keys.place(), "a student's tests are tried on the 'reference', and there is none");
    }
    Optional<Node> bugs = keys.require("bugs", diagnostics);
    boolean areMutants =
        bugs.filter(
                node ->
                    node instanceof Node.Scalar scalar
                        && scalar.text().strip().equalsIgnoreCase("mutants"))
            .isPresent();
    int count =
        keys.get("count")
            .flatMap(
                node ->
                    node.as(
                        typed ->
                            Optional.of(typed)
                                .filter(text -> areMutants && text.matches("[1-9]\\d{0,2}"))
                                .map(Integer::valueOf)
                                .filter(number -> number <= MOST_MUTANTS),
                        "1 to " + MOST_MUTANTS + ", and with 'bugs: mutants'",
                        diagnostics))
            .orElse(USUAL_MUTANTS);
    return new OwnTests(
        EntryReader.name(keys, diagnostics).orElse("own-tests"),
        keys.place(),
        bugs.filter(node -> !areMutants).map(this::versions).orElse(List.of()),
        areMutants ? count : 0,
        invocation.given(keys),
        marking);
  }

  private List<Path> versions(Node node) {
    Optional<Path> folder = paths.resolve(node);
    List<Path> versions =
        folder.map(Folders::list).orElse(List.of()).stream()
            .filter(
                entry ->
                    (Files.isDirectory(entry) || Folders.extension(entry).equals("java"))
                        && paths.boundary().require(entry, Folders.name(entry), node.place()))
            .toList();
    if (folder.isPresent() && versions.isEmpty()) {
      diagnostics.error(
          node.place(),
          "'bugs' is 'mutants', or a folder with a Java file or a folder for each faulty version");
    }
    return versions;
  }

  private List<JUnitSource> parse(Node.Scalar typed, boolean runsDisabled) {
    List<NamedPath> all = paths.files(typed.text(), typed.place());
    List<NamedPath> java =
        all.stream()
            .filter(
                file ->
                    Folders.extension(file.path()).equals("java")
                        && !file.name().endsWith("-info.java"))
            .toList();
    if (java.isEmpty() && !all.isEmpty()) {
      diagnostics.error(typed.place(), "'" + typed.text() + "' holds no Java source");
    }
    List<JUnitSource> parsed = new ArrayList<>();
    for (NamedPath file : java) {
      try {
        parsed.add(
            sources.computeIfAbsent(
                Boundary.real(file.path()),
                real -> new JUnitSource(withItsOwnName(file), runsDisabled, diagnostics)));
      } catch (BadInputException e) {
        diagnostics.error(typed.place(), Causes.of(e));
      }
    }
    return parsed;
  }

  /** Two packages may each have a test of one name. */
  private NamedPath withItsOwnName(NamedPath file) {
    return sources.values().stream().anyMatch(other -> other.origin().name().equals(file.name()))
        ? file.in(sources.size() + "/")
        : file;
  }

  private Stream<TestClass> classesIn(
      JUnitSource file, Place place, List<SourceFile> given, boolean hidden) {
    if (!hasReference && file.usesParameterisedClasses()) {
      diagnostics.error(
          place,
          file.origin().name()
              + " has a parameterised class, whose tests only a 'reference' can tell");
    }
    SourceFile compiled = file.file();
    return file.runnableClasses().stream()
        .flatMap(
            type -> {
              List<TestMethod> methods = file.methodsOf(type, withBasesOf(type));
              boolean mayRun =
                  hasReference
                      && JUnitSource.mayHideTests(type)
                      && type.getNameAsString().contains("Test");
              return Stream.of(
                      new TestClass(
                          file.binaryName(type),
                          compiled,
                          place,
                          methods,
                          given,
                          Marking.NONE.hiddenIf(hidden)))
                  .filter(entry -> mayRun || !methods.isEmpty());
            });
  }

  /** A base class with tests may be among the provided files. */
  private List<JUnitSource> withBasesOf(ClassOrInterfaceDeclaration type) {
    boolean inherits = !type.getExtendedTypes().isEmpty() || !type.getImplementedTypes().isEmpty();
    Stream<JUnitSource> bases =
        provided.stream()
            .filter(
                file ->
                    inherits
                        && Folders.extension(file.path()).equals("java")
                        && !sources.containsKey(Boundary.real(file.path()))
                        && file.file().text().contains("@Test"))
            .map(file -> new JUnitSource(file, false, diagnostics));
    return Stream.concat(sources.values().stream(), bases).toList();
  }
}
