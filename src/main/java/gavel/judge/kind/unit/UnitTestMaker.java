package gavel.judge.kind.unit;

import static java.util.Objects.requireNonNull;

import gavel.base.Diagnostics;
import gavel.base.Lazy;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.ReferenceFault;
import gavel.judge.kind.TestMaker;
import gavel.judge.tools.Reference;
import gavel.judge.tools.Toolbox;
import gavel.problem.Group;
import gavel.problem.Marking;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.run.DeclaredTest;
import gavel.run.RunnerKind;
import gavel.run.Suite;
import gavel.run.TestCode;
import gavel.source.BuildInput;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a test of each case of each test method, and the tests of a student's own tests. */
final class UnitTestMaker implements TestMaker {
  private final Problem problem;
  private final ProblemTests files;
  private final TestListing listing;
  private final FaultyVersions versions;
  private final OwnTestMaker ownTests;
  private final Lazy<Map<Integer, Listing>> listings = new Lazy<>(this::listAll);
  private final Lazy<Map<Integer, TestSet>> sets = new Lazy<>(this::markAll);
  private final Lazy<VisibleTests> visible;

  UnitTestMaker(Problem problem, Toolbox tools, Reference reference) {
    this.problem = problem;
    files = new ProblemTests(problem);
    listing = new TestListing(problem, files, reference, tools);
    versions = new FaultyVersions(tools, reference, files, this::suites);
    ownTests = new OwnTestMaker(tools, reference, versions);
    visible = new Lazy<>(() -> new VisibleTests(files, List.copyOf(sets.get().values())));
  }

  @Override
  public boolean takes(TestEntry entry) {
    return entry instanceof TestSet || entry instanceof OwnTests;
  }

  @Override
  public List<ReferenceFault> referenceFaults() {
    return listings.get().values().stream()
        .flatMap(listed -> listed.faults().stream())
        .sorted(Comparator.comparing(ReferenceFault::test))
        .toList();
  }

  @Override
  public List<String> remarks() {
    Collection<Listing> all = listings.get().values();
    int disabled = all.stream().mapToInt(Listing::disabled).sum();
    return Stream.concat(
            all.stream().flatMap(listed -> listed.skeleton().stream()).limit(1),
            Stream.of(
                    disabled
                        + " of the tests are disabled or skip themselves, and do not count; in a problem.yaml, 'run-disabled' counts the disabled ones")
                .filter(any -> disabled > 0 && problem.origin().format() == Origin.Format.PROJECT))
        .toList();
  }

  @Override
  public boolean findsASkeleton() {
    return listings.get().values().stream().anyMatch(listed -> listed.skeleton().isPresent());
  }

  @Override
  public TestEntry discover(TestEntry entry, Group group) {
    if (entry instanceof OwnTests own) {
      return own.versions().isEmpty() ? own.withMutants(versions.mutants(own).size()) : own;
    }
    return requireNonNull(sets.get().get(((TestSet) entry).declared().number()));
  }

  @Override
  public Map<Path, Optional<Data>> filesForStudents() {
    return sets.get().isEmpty() ? Map.of() : visible.get().files(List.copyOf(sets.get().values()));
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
        entry instanceof TestSet set ? of(set, group) : ownTests.of((OwnTests) entry, group);
    return tests.stream().<Supplier<PreparedTest>>map(test -> () -> test).toList();
  }

  private List<PreparedTest> of(TestSet set, Group group) {
    List<String> hidden =
        sets.get().values().stream()
            .flatMap(any -> any.methods().stream())
            .filter(TestMethod::hidden)
            .map(TestMethod::id)
            .toList();
    Lazy<Key> setKey =
        new Lazy<>(() -> Key.of(files.key(set.declared()).hex(), Key.of(hidden).hex()));
    List<PreparedTest> tests = new ArrayList<>();
    Map<String, MethodCheck.Run> whole = new HashMap<>();
    Map<String, Supplier<MethodCheck.Run>> shown = new HashMap<>();
    for (TestMethod method : set.methods()) {
      MethodCheck.Run together =
          whole.computeIfAbsent(
              method.suite(), suite -> run(set, method, files.whole(), any -> true, any -> true));
      Supplier<MethodCheck.Run> apart =
          shown.computeIfAbsent(
              method.suite(),
              suite ->
                  new Lazy<>(
                      () ->
                          run(
                              set,
                              method,
                              visible.get().code(),
                              other -> !other.hidden(),
                              visible.get()::mayHave)));
      Lazy<Optional<ProblemTests.Located>> source =
          new Lazy<>(() -> files.find(method.declaredIn()));
      List<String> names = method.names();
      for (int i = 0; i < names.size(); i++) {
        String key = method.cases().get(i).key();
        tests.add(
            new PreparedTest(
                names.get(i),
                method.hidden() ? group.asHidden(method.visibility()) : group,
                Data.EMPTY,
                Data.EMPTY,
                new MethodCheck(
                    key,
                    together,
                    Optional.of(apart).filter(any -> !hidden.isEmpty() && !method.hidden()),
                    source),
                method.marking().hint(),
                new Lazy<>(() -> Key.of(key, setKey.get().hex()))));
      }
    }
    return tests;
  }

  /** A run of the {@code wanted} methods in the suite of {@code one}. */
  private MethodCheck.Run run(
      TestSet set,
      TestMethod one,
      TestCode code,
      Predicate<TestMethod> wanted,
      Predicate<TestData> data) {
    List<String> keys =
        set.methods().stream()
            .filter(method -> method.suite().equals(one.suite()) && wanted.test(method))
            .flatMap(method -> method.cases().stream())
            .map(DeclaredTest::key)
            .toList();
    return new MethodCheck.Run(code, suiteOf(set, one, data), keys);
  }

  private Suite suiteOf(TestSet set, TestMethod method, Predicate<TestData> data) {
    return files.suite(
        set.declared(), sourceOf(set.declared(), method.file()), method.suite(), data);
  }

  private List<Suite> suites() {
    Map<String, Suite> suites = new LinkedHashMap<>();
    sets.get()
        .values()
        .forEach(
            set ->
                set.methods()
                    .forEach(
                        method ->
                            suites.computeIfAbsent(
                                method.suite(), name -> suiteOf(set, method, any -> true))));
    return List.copyOf(suites.values());
  }

  private static TestSource sourceOf(TestSet.Declaration set, String file) {
    return set.sources().stream()
        .filter(source -> source.file().name().equals(file))
        .findFirst()
        .orElseThrow();
  }

  private Map<Integer, Listing> listAll() {
    Map<Integer, Listing> all = new LinkedHashMap<>();
    forEachSet((set, group) -> all.put(set.number(), listing.list(set, group)));
    return all;
  }

  private Map<Integer, TestSet> markAll() {
    Map<String, Long> namesakes =
        listings.get().values().stream()
            .flatMap(listed -> listed.methods().keySet().stream())
            .distinct()
            .collect(Collectors.groupingBy(TestMethod::name, Collectors.counting()));
    Map<Integer, TestSet> marked = new LinkedHashMap<>();
    Diagnostics diagnostics = new Diagnostics();
    forEachSet(
        (set, group) -> {
          List<TestMethod> methods = new ArrayList<>();
          requireNonNull(listings.get().get(set.number()))
              .methods()
              .forEach(
                  (id, cases) -> {
                    TestSource source = sourceOf(set, cases.get(0).file());
                    methods.add(
                        TestMethod.of(
                            source.file().name(),
                            cases.stream().map(Listing.Listed::test).toList(),
                            group.hidden() || source.hidden(),
                            namesakes.getOrDefault(TestMethod.name(id), 1L) > 1));
                  });
          marked.put(
              set.number(),
              new TestSet(set, set.marks().applyTo(withUsualWeights(set, methods), diagnostics)));
        });
    diagnostics.throwIfErrors();
    return marked;
  }

  /**
   * Among tests with Gradescope's weights, one without has 1 in Python. In Java it has none, unless
   * a descriptor leaves it a share.
   */
  private List<TestMethod> withUsualWeights(TestSet.Declaration set, List<TestMethod> methods) {
    boolean isJava = set.runner() == RunnerKind.JUNIT;
    if (methods.stream().allMatch(method -> method.marking().points().isEmpty())
        || (isJava && problem.origin().format() != Origin.Format.PROJECT)) {
      return methods;
    }
    return methods.stream()
        .map(
            method ->
                method.marked(
                    method
                        .marking()
                        .or(
                            new Marking(
                                Optional.of(BigDecimal.valueOf(isJava ? 0 : method.cases().size())),
                                Optional.empty()))))
        .toList();
  }

  private void forEachSet(BiConsumer<TestSet.Declaration, Group> action) {
    for (TestGroup tests : problem.groups()) {
      for (TestEntry entry : tests.tests()) {
        if (entry instanceof TestSet set) {
          action.accept(set.declared(), tests.group());
        }
      }
    }
  }
}
