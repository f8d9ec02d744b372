package gavel.judge.kind.unit;

import gavel.base.Diagnostics;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.Group;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.problem.format.descriptor.DescriptorInvocation;
import gavel.problem.format.descriptor.DescriptorPaths;
import gavel.problem.format.descriptor.EntryReader;
import gavel.problem.format.files.HiddenFolders;
import gavel.problem.format.project.JavaProject;
import gavel.run.RunnerKind;
import gavel.source.CodeRequirements;
import gavel.source.Language;
import gavel.source.Runnability;
import gavel.source.SourceFile;
import gavel.source.UnitTesting;
import gavel.source.outline.Outline.Need;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the entries of unit tests. Which tests their files hold is left to the framework. */
final class UnitReader implements EntryReader {
  /** Libraries that tests often import, and that no student would be asked to write. */
  private static final Pattern KNOWN_LIBRARY =
      Pattern.compile(
          "\\bimport\\s+(?:static\\s+)?(org\\.(?:assertj|mockito|apache|easymock|powermock|testng|springframework|json|slf4j|hamcrest\\.Matchers|junit\\.contrib)"
              + "|com\\.(?:google|fasterxml|github\\.stefanbirkner)|edu\\.princeton\\.cs|net\\.jqwik|junitparams)\\b");

  private static final List<List<String>> FORMS =
      Stream.concat(
              Stream.of("junit", "pytest", "unittest")
                  .map(key -> List.of(key, "run-disabled", "given", "points", "hint")),
              Stream.of(OwnTestsReader.KEYS))
          .toList();

  private final Descriptor descriptor;
  private final Diagnostics diagnostics;
  private final Map<Path, SourceFile> sources = new LinkedHashMap<>();
  private final List<String> ownTests = new ArrayList<>();
  private Optional<TestFiles> files = Optional.empty();
  private int sets;

  UnitReader(Descriptor descriptor) {
    this.descriptor = descriptor;
    diagnostics = descriptor.diagnostics();
  }

  @Override
  public List<List<String>> forms() {
    return FORMS;
  }

  @Override
  public List<TestEntry> read(Node.Mapping entry, Group group, Predicate<Path> hides) {
    Optional<RunnerKind> runner =
        Stream.of(RunnerKind.values())
            .filter(kind -> kind.isAFramework() && entry.get(kind.label()).isPresent())
            .findFirst();
    TestFiles wanted =
        runner.orElse(RunnerKind.JUNIT) == RunnerKind.JUNIT
            ? new JavaTestFiles(descriptor)
            : new PythonTestFiles(descriptor);
    files = files.or(() -> Optional.of(wanted));
    if (!files.get().language().equals(wanted.language())) {
      diagnostics.error(
          entry.place(), "a problem's unit tests are all for Java, or all for Python");
      return List.of();
    }
    return List.of(
        runner.isPresent()
            ? set(entry, runner.get(), files.get(), hides)
            : new OwnTestsReader(descriptor, ownTests::addAll).read(entry));
  }

  private TestEntry set(
      Node.Mapping keys, RunnerKind runner, TestFiles finder, Predicate<Path> hides) {
    TestFiles.Found found = new TestFiles.Found();
    List<Node.Scalar> paths =
        DescriptorPaths.listed(keys.get(runner.label()).orElseThrow(), diagnostics);
    if (paths.isEmpty()) {
      diagnostics.error(
          keys.place(),
          "'" + runner.label() + "' needs a file, a folder or a pattern, such as tests");
    }
    paths.forEach(typed -> finder.read(typed, hides, found));
    finder.complete(found);
    new DescriptorInvocation(descriptor.paths(), diagnostics)
        .given(keys)
        .forEach(
            file ->
                found
                    .data()
                    .add(
                        new TestData(
                            file,
                            Optional.empty(),
                            TestData.Use.WORKING_FOLDER,
                            "",
                            HiddenFolders.hasHidingWord(file.name()))));
    found.sources().forEach(source -> sources.put(source.path(), source.file()));
    return new TestSet(
        new TestSet.Declaration(
            ++sets,
            keys.place(),
            runner,
            found.sources().stream().distinct().toList(),
            List.copyOf(found.data()),
            keys.flag("run-disabled", false, diagnostics),
            MethodMarks.read(keys, diagnostics)),
        List.of());
  }

  @Override
  public Optional<String> faultOf(TestEntry entry) {
    return entry instanceof OwnTests own && own.mutants() > 0 && sets == 0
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
      Language language,
      CodeRequirements others,
      List<TestGroup> groups,
      List<SourceFile> code,
      Optional<Path> reference) {
    if (files.filter(finder -> finder.language().equals(language.id())).isEmpty()) {
      return others;
    }
    List<SourceFile> solution =
        new ArrayList<>(reference.map(path -> codeOf(path, language)).orElse(List.of()));
    if (reference.isPresent() && solution.isEmpty()) {
      diagnostics.error(
          placeOf("reference").place(), "these tests need a reference in " + language.name());
    }
    List<SourceFile> ownCode = files.get().projectsOwnCode();
    solution.addAll(ownCode);
    List<SourceFile> tests = new ArrayList<>(sources.values());
    if (language.buildsClasses()) {
      Predicate<String> exists =
          name ->
              Stream.concat(sources.values().stream(), code.stream())
                  .anyMatch(file -> file.hasClassIn(name));
      requireLibraries(
          exists.or(name -> solution.stream().anyMatch(file -> file.hasClassIn(name))));
      tests.addAll(GradedTestStubs.neededBy(tests, exists));
    } else if (descriptor.paths().isImplied()) {
      sayWhatStudentsWrite(ownCode);
    }
    return others.with(
        new UnitTesting(
            tests,
            ownTests,
            solution,
            reference.isPresent(),
            folders(JavaProject.Module::sources),
            folders(JavaProject.Module::resources)),
        groups.stream()
            .flatMap(group -> group.tests().stream())
            .anyMatch(TestEntry.OfInputs.class::isInstance));
  }

  /** Python has no folder that tells the tests' helpers from the code under test. */
  private void sayWhatStudentsWrite(List<SourceFile> ownCode) {
    List<Need> needs =
        sources.values().stream()
            .flatMap(test -> test.outlined().outline().needs().stream())
            .toList();
    List<String> imported =
        ownCode.stream()
            .filter(
                file ->
                    !file.simpleName().equals("__init__.py")
                        && needs.stream().anyMatch(file.outlined()::meets))
            .map(SourceFile::name)
            .toList();
    if (imported.size() > 1) {
      diagnostics.warning(
          placeOf("project").place(),
          "the tests import "
              + String.join(", ", imported)
              + ", which are taken from each student; if some are yours, name them under 'provided' in a problem.yaml");
    }
  }

  private List<String> folders(Function<JavaProject.Module, List<String>> kind) {
    return descriptor.project().java().modules().stream()
        .flatMap(module -> kind.apply(module).stream())
        .toList();
  }

  private static List<SourceFile> codeOf(Path reference, Language language) {
    return Runnability.files(reference).stream()
        .filter(path -> language.owns(Folders.name(path)))
        .map(
            path ->
                new SourceFile(
                    path.equals(reference)
                        ? Folders.name(path)
                        : reference.relativize(path).toString().replace(File.separatorChar, '/'),
                    Data.of(path)))
        .toList();
  }

  /** Without a reference, a missing jar would look like every student's fault. */
  private void requireLibraries(Predicate<String> exists) {
    Map<String, String> firstUsers = new LinkedHashMap<>();
    sources
        .values()
        .forEach(
            test ->
                KNOWN_LIBRARY
                    .matcher(test.text())
                    .results()
                    .forEach(found -> firstUsers.putIfAbsent(found.group(1), test.name())));
    firstUsers.keySet().removeIf(exists);
    firstUsers.forEach(
        (library, test) ->
            diagnostics.error(
                placeOf("provided").place(),
                test
                    + " imports "
                    + library
                    + ", which does not come with JUnit; name it in 'dependencies', or add its jar to 'provided'"));
  }

  private Node placeOf(String key) {
    return descriptor.keys().get(key).orElse(descriptor.keys());
  }
}
