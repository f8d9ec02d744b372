package gavel.prepare;

import gavel.core.JudgeException;
import gavel.core.Lazy;
import gavel.core.Parallel;
import gavel.language.Provided;
import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.language.mutation.Mutant;
import gavel.language.outline.Outline.Need;
import gavel.language.outline.Outlined;
import gavel.problem.Group;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.problem.TestMethod;
import gavel.program.ClassRequest;
import gavel.store.Data;
import gavel.store.Folders;
import gavel.store.Key;
import gavel.workbench.Workbench;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/**
 * Prepares the tests that call on a submission's code: JUnit classes, and the student's own tests.
 */
public final class CodeTests {
  private final Problem problem;
  private final Workbench workbench;
  private final Toolbox tools;
  private final Reference reference;
  private final TestListing listing;
  private final FaultyVersions versions;
  private final Lazy<List<TestGroup>> listed = new Lazy<>(this::listClasses);
  private final Lazy<Problem> resolved = new Lazy<>(this::resolve);

  CodeTests(Problem problem, Workbench workbench, Toolbox tools, Reference reference) {
    this.problem = problem;
    this.workbench = workbench;
    this.tools = tools;
    this.reference = reference;
    listing = new TestListing(workbench, reference);
    versions = new FaultyVersions(problem, workbench, tools, reference);
  }

  /** Runs the JUnit classes on the reference, if there are both. */
  public List<ReferenceFault> referenceFaults() {
    if (provided().terms().usesJUnit()) {
      listed.get();
    }
    return listing.faults();
  }

  /** The whole source of one of the teacher's faulty versions. */
  public Source faultyVersion(Path version) {
    return versions.source(version);
  }

  /** The problem with the tests that there turn out to be. */
  Problem resolved() {
    return resolved.get();
  }

  List<PreparedTest> of(TestEntry.TestClass entry, Group group) {
    List<PreparedTest> tests = new ArrayList<>();
    // Hidden tests run apart, or the submission could repeat their content in another test's
    // message.
    Map<Boolean, ClassRequest> runs = new HashMap<>();
    for (TestMethod method : entry.methods()) {
      ClassRequest together =
          runs.computeIfAbsent(method.hidden(), hidden -> request(entry, hidden));
      for (TestMethod.Case one : method.cases()) {
        tests.add(
            new PreparedTest(
                one.name(),
                method.hidden() ? group.asHidden(method.visibility()) : group,
                Data.of(method.text()),
                Data.EMPTY,
                new TestKind.Method(one.key(), together, entry.file(), method.firstLine()),
                method.marking().hint(),
                new Lazy<>(
                    () ->
                        Key.of(
                            one.key(),
                            together.keys().toString(),
                            SourceFile.key(List.of(entry.file())).hex(),
                            SourceFile.key(entry.given()).hex(),
                            new TreeSet<>(together.withheld()).toString()))));
      }
    }
    return tests;
  }

  List<PreparedTest> of(TestEntry.OwnTests entry, Group group) {
    List<String> names = entry.names();
    List<PreparedTest> tests =
        new ArrayList<>(
            List.of(ownTest(entry, names.get(0), group, Optional.empty(), reference.source())));
    for (Path version : entry.versions()) {
      Source source = versions.source(version);
      tests.add(
          ownTest(
              entry,
              names.get(tests.size()),
              group,
              Optional.of("the faulty version " + Folders.stem(version)),
              source));
    }
    for (Mutant mutant : entry.versions().isEmpty() ? versions.mutants(entry) : List.<Mutant>of()) {
      String where =
          FilenameUtils.getBaseName(mutant.file())
              + mutant.method().map(method -> "." + method).orElse("");
      tests.add(
          ownTest(
              entry,
              names.get(tests.size()),
              group,
              Optional.of("a version with a small mistake in " + where),
              mutant.source()));
    }
    return tests;
  }

  private PreparedTest ownTest(
      TestEntry.OwnTests entry, String name, Group group, Optional<String> fault, Source source) {
    TestKind kind =
        new TestKind.OwnTests(
            reference::program,
            fault.map(
                description ->
                    new TestKind.FaultyVersion(
                        description, () -> tools.program("faulty version", source))),
            entry.given());
    Lazy<Key> contentKey =
        new Lazy<>(
            () ->
                Key.of(
                    fault.orElse(""),
                    source.key().hex(),
                    reference.source().key().hex(),
                    SourceFile.key(entry.given()).hex()));
    return new PreparedTest(
        name,
        group,
        Data.EMPTY,
        Data.EMPTY,
        kind,
        entry.marking().hint(),
        new Lazy<>(() -> Key.of(contentKey.get().hex(), reference.key().hex())),
        contentKey);
  }

  private ClassRequest request(TestEntry.TestClass entry, boolean hidden) {
    List<String> keys =
        entry.methods().stream()
            .filter(method -> method.hidden() == hidden)
            .flatMap(method -> method.cases().stream())
            .map(TestMethod.Case::key)
            .toList();

    return new ClassRequest(
        entry.className(),
        keys,
        entry.given(),
        hidden ? Set.of() : hiddenFiles(),
        Duration.ZERO,
        false);
  }

  /** The test files that no visible test lies in or needs. */
  private Set<String> hiddenFiles() {
    List<Outlined> hidden =
        new ArrayList<>(provided().terms().tests().stream().map(SourceFile::outlined).toList());
    Deque<Outlined> needed =
        new ArrayDeque<>(
            resolved().entries(TestEntry.TestClass.class).stream()
                .filter(entry -> !entry.methods().stream().allMatch(TestMethod::hidden))
                .map(entry -> entry.file().outlined())
                .toList());
    for (Outlined user = needed.poll(); user != null; user = needed.poll()) {
      hidden.remove(user);
      List<Need> needs = user.outline().needs();
      hidden.stream().filter(file -> needs.stream().anyMatch(file::meets)).forEach(needed::add);
    }
    return hidden.stream().map(Outlined::path).collect(Collectors.toSet());
  }

  private Provided provided() {
    return problem.provided(workbench.languages().byId("java").orElseThrow());
  }

  private List<TestGroup> listClasses() {
    if (!reference.exists()) {
      return problem.groups();
    }
    int jobs = workbench.jobs(problem.limits().usual());
    return problem.groups().stream()
        .map(
            tests ->
                new TestGroup(
                    tests.group(),
                    Parallel.<TestEntry, TestEntry>map(
                        tests.tests(),
                        jobs,
                        entry ->
                            entry instanceof TestEntry.TestClass declared
                                ? listing.list(declared, tests.group())
                                : entry)))
        .toList();
  }

  private Problem resolve() {
    if (!provided().terms().usesJUnit()) {
      return problem;
    }
    referenceFaults().stream()
        .findFirst()
        .ifPresent(
            fault -> {
              throw new JudgeException(
                  "the reference " + reference.source().name() + " " + fault.describe(false));
            });
    return problem.withGroups(
        listed.get().stream()
            .map(
                tests ->
                    new TestGroup(
                        tests.group(),
                        tests.tests().stream()
                            .map(
                                entry ->
                                    entry instanceof TestEntry.OwnTests own
                                            && own.versions().isEmpty()
                                        ? own.withMutants(versions.mutants(own).size())
                                        : entry)
                            .toList()))
            .toList());
  }
}
