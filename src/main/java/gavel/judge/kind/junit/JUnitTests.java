package gavel.judge.kind.junit;

import gavel.base.Lazy;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.base.store.Key;
import gavel.judge.kind.Check;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.ReferenceFault;
import gavel.judge.kind.TestMaker;
import gavel.judge.tools.Reference;
import gavel.judge.tools.Toolbox;
import gavel.problem.Group;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.run.ClassRequest;
import gavel.source.BuildInput;
import gavel.source.SourceFile;
import gavel.source.mutation.Mutant;
import gavel.source.outline.Outline.Need;
import gavel.source.outline.Outlined;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/**
 * Makes a test of each case of each JUnit method, and of each version on which a student's own
 * tests run.
 */
final class JUnitTests implements TestMaker {
  private final Problem problem;
  private final Toolbox tools;
  private final Reference reference;
  private final TestListing listing;
  private final FaultyVersions versions;
  private final Lazy<Set<String>> hiddenFiles = new Lazy<>(this::findHiddenFiles);

  JUnitTests(Problem problem, Toolbox tools, Reference reference) {
    this.problem = problem;
    this.tools = tools;
    this.reference = reference;
    listing = new TestListing(reference, tools.outputs());
    versions = new FaultyVersions(problem, tools, reference);
  }

  @Override
  public boolean takes(TestEntry entry) {
    return entry instanceof TestClass || entry instanceof OwnTests;
  }

  @Override
  public List<ReferenceFault> referenceFaults() {
    return listings().stream()
        .flatMap(listed -> listed.faults().stream())
        .sorted(Comparator.comparing(ReferenceFault::test))
        .toList();
  }

  @Override
  public TestEntry discover(TestEntry entry, Group group) {
    if (entry instanceof OwnTests own) {
      return own.versions().isEmpty() ? own.withMutants(versions.mutants(own).size()) : own;
    }
    return listed((TestClass) entry, group).entry();
  }

  @Override
  public Map<Path, BuildInput> faultyVersions() {
    Map<Path, BuildInput> inputs = new LinkedHashMap<>();
    problem.entries(OwnTests.class).stream()
        .flatMap(entry -> entry.versions().stream())
        .forEach(version -> inputs.put(version, versions.input(version)));
    return inputs;
  }

  @Override
  public List<Supplier<PreparedTest>> make(TestEntry entry, Group group) {
    List<PreparedTest> tests =
        entry instanceof TestClass methods ? of(methods, group) : of((OwnTests) entry, group);
    return tests.stream().<Supplier<PreparedTest>>map(test -> () -> test).toList();
  }

  private List<PreparedTest> of(TestClass entry, Group group) {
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
                new MethodCheck(one.key(), together, entry.file(), method.firstLine()),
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

  private List<PreparedTest> of(OwnTests entry, Group group) {
    List<String> names = entry.names();
    List<PreparedTest> tests =
        new ArrayList<>(
            List.of(ownTest(entry, names.get(0), group, Optional.empty(), reference.input())));
    for (Path version : entry.versions()) {
      BuildInput source = versions.input(version);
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
              reference.input().with(mutant.source())));
    }
    return tests;
  }

  private PreparedTest ownTest(
      OwnTests entry, String name, Group group, Optional<String> fault, BuildInput source) {
    Check check =
        new OwnTestsCheck(
            reference::program,
            fault.map(
                description ->
                    new OwnTestsCheck.FaultyVersion(
                        description, () -> tools.program("faulty version", source))),
            entry.given());
    Lazy<Key> contentKey =
        new Lazy<>(
            () ->
                Key.of(
                    fault.orElse(""),
                    source.key().hex(),
                    reference.input().key().hex(),
                    SourceFile.key(entry.given()).hex()));
    return new PreparedTest(
        name,
        group,
        Data.EMPTY,
        Data.EMPTY,
        check,
        entry.marking().hint(),
        new Lazy<>(() -> Key.of(contentKey.get().hex(), reference.key().hex())),
        contentKey);
  }

  private ClassRequest request(TestClass entry, boolean hidden) {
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
        hidden ? Set.of() : hiddenFiles.get(),
        Duration.ZERO,
        false);
  }

  /** The test files that no visible test lies in or needs. */
  private Set<String> findHiddenFiles() {
    List<Outlined> hidden =
        new ArrayList<>(
            problem.provided().values().stream()
                .flatMap(code -> code.requirements().tests().stream())
                .map(SourceFile::outlined)
                .toList());
    Deque<Outlined> needed =
        new ArrayDeque<>(
            listings().stream()
                .map(TestListing.Listing::entry)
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

  private List<TestListing.Listing> listings() {
    List<Supplier<TestListing.Listing>> runs = new ArrayList<>();
    for (TestGroup tests : problem.groups()) {
      for (TestEntry entry : tests.tests()) {
        if (entry instanceof TestClass declared) {
          runs.add(() -> listed(declared, tests.group()));
        }
      }
    }
    return tools.cores().map(runs, problem.limits().usual(), Supplier::get);
  }

  private TestListing.Listing listed(TestClass declared, Group group) {
    return reference.exists()
        ? listing.list(declared, group)
        : new TestListing.Listing(declared, List.of());
  }
}
