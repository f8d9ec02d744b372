package gavel.judge.kind.unit;

import static java.util.Objects.requireNonNull;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Key;
import gavel.guest.TestSelection;
import gavel.judge.kind.ReferenceFault;
import gavel.judge.kind.unit.Listing.Listed;
import gavel.judge.tools.Reference;
import gavel.judge.tools.Toolbox;
import gavel.problem.Group;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.run.Census;
import gavel.run.DeclaredTest;
import gavel.run.MethodRun;
import gavel.run.Program;
import gavel.run.Suite;
import gavel.run.SuiteRequest;
import gavel.run.UnitTests;
import gavel.source.BuildInput;
import gavel.source.Source;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;

/**
 * Finds out which tests an entry has, by asking its framework. With a solution, they are those that
 * run on it. No hand-in plays a part.
 */
final class TestListing {
  private static final String CACHE = "unit-tests";

  private final Problem problem;
  private final ProblemTests files;
  private final Reference reference;
  private final Toolbox tools;

  TestListing(Problem problem, ProblemTests files, Reference reference, Toolbox tools) {
    this.problem = problem;
    this.files = files;
    this.reference = reference;
    this.tools = tools;
  }

  /** Only a listing without faults is remembered, as a fault may have been the machine's. */
  Listing list(TestSet.Declaration set, Group group) {
    Key key =
        Key.of(
            files.key(set).hex(),
            tools.key(solution().orElseGet(this::nothing)).hex(),
            limits().toString());
    return tools
        .outputs()
        .decoded(CACHE, key, Listing::decode)
        .orElseGet(
            () -> {
              Listing made = make(set, group);
              if (made.faults().isEmpty() && made.tests().isEmpty()) {
                throw new BadInputException(
                    set.place(),
                    set.runner().title()
                        + " finds no test to run here"
                        + (set.runsDisabled() ? "" : "; if they are disabled, see 'run-disabled'"));
              }
              if (made.faults().isEmpty()) {
                requireAHandinToMatter(set);
                tools.outputs().keep(CACHE, key, made::encode);
              }
              return made;
            });
  }

  /**
   * With no descriptor, gavel has guessed which files are the tests', and may have taken the
   * solution too.
   */
  private void requireAHandinToMatter(TestSet.Declaration set) {
    if (problem.origin().format() != Origin.Format.PROJECT) {
      return;
    }
    try (Program empty = emptyProgram();
        UnitTests tests = empty.withTests(files.whole())) {
      if (tests.failure().isEmpty()
          && suites(set, tests).keySet().stream()
              .allMatch(
                  suite ->
                      tests.run(SuiteRequest.untilFailure(suite), limits()).stream()
                          .noneMatch(MethodRun::failed))) {
        throw new BadInputException(
            set.place(),
            "every test passes with nothing handed in, so the solution seems to be among the tests' own files; move it out of them");
      }
    }
  }

  private Program emptyProgram() {
    return tools
        .tryToBuild(nothing())
        .orElseThrow(() -> new JudgeException("the provided code cannot be built"));
  }

  private Listing make(TestSet.Declaration set, Group group) {
    // A syntax error is reported with its place, and not as a fault of the solution.
    files.members();
    if (reference.exists() && !reference.mayBeASkeleton()) {
      return onASolution(set, group, reference.program(), false);
    }
    Optional<String> remark =
        Optional.of(
                "the project's own code cannot be built, so nothing shows that every test can be passed; grade it to see why")
            .filter(any -> reference.exists());
    Optional<Program> built = solution().flatMap(tools::tryToBuild);
    if (built.isPresent()) {
      try (Program own = built.get()) {
        Listing tried = onASolution(set, group, own, true);
        if (tried.faults().isEmpty() && !tried.tests().isEmpty()) {
          return tried;
        }
        remark =
            tried.faults().stream()
                .findFirst()
                .map(
                    fault ->
                        "the project's own code "
                            + fault.describe(false).lines().findFirst().orElse("")
                            + "; so it is not used as a reference, and nothing shows that every test can be passed. That is as it should be for a skeleton");
        Census census = census(set, own);
        if (census.fault().isEmpty()) {
          return listing(set, own, census, remark);
        }
      }
    }
    try (Program empty = emptyProgram()) {
      Census census = census(set, empty);
      if (census.fault().isPresent()) {
        throw new BadInputException(
            set.place(),
            set.runner().title()
                + " cannot list these tests: "
                + census.fault().get()
                + "\nif they need the code that students write, name a 'reference'");
      }
      return listing(set, empty, census, remark);
    }
  }

  private Census census(TestSet.Declaration set, Program program) {
    try (UnitTests tests = program.withTests(files.whole())) {
      return census(tests, suites(set, tests).keySet().stream().toList(), false);
    }
  }

  /** Suites of different modules have different files and tags. */
  private Census census(UnitTests tests, List<Suite> suites, boolean isASolution) {
    List<DeclaredTest> found = new ArrayList<>();
    int disabled = 0;
    for (List<Suite> alike :
        suites.stream()
            .collect(Collectors.groupingBy(Suite::module, LinkedHashMap::new, Collectors.toList()))
            .values()) {
      Census census =
          tools.cores().inTurn(limits(), () -> tests.census(alike, isASolution, limits()));
      if (census.fault().isPresent()) {
        return census;
      }
      found.addAll(census.tests());
      disabled += census.disabled();
    }
    return suites.isEmpty()
        ? tests.census(suites, isASolution, limits())
        : new Census(found, disabled, Optional.empty());
  }

  /** With {@code mayFail}, the first failure is enough to know that this is no solution. */
  private Listing onASolution(
      TestSet.Declaration set, Group group, Program solution, boolean mayFail) {
    try (UnitTests tests = solution.withTests(files.whole())) {
      Map<Suite, TestSource> suites = suites(set, tests);
      Census census = census(tests, List.copyOf(suites.keySet()), true);
      if (census.fault().isPresent()) {
        boolean hidden = group.hidden() || set.sources().stream().anyMatch(TestSource::hidden);
        return new Listing(
            List.of(),
            0,
            List.of(
                new ReferenceFault(
                    suites.keySet().stream()
                        .map(Suite::name)
                        .limit(3)
                        .collect(Collectors.joining(" or ")),
                    hidden,
                    "it cannot be loaded: " + census.fault().get())),
            Optional.empty());
      }
      List<Suite> used =
          suites.keySet().stream()
              .filter(
                  suite ->
                      census.tests().stream().anyMatch(test -> test.suite().equals(suite.name())))
              .toList();
      AtomicBoolean failed = new AtomicBoolean();
      List<List<MethodRun>> runs =
          tools
              .cores()
              .map(
                  used,
                  limits(),
                  suite -> {
                    List<MethodRun> own =
                        failed.get()
                            ? List.of()
                            : tests.run(
                                mayFail
                                    ? SuiteRequest.untilFailure(suite)
                                    : SuiteRequest.of(suite, List.of(), Duration.ZERO),
                                limits());
                    failed.compareAndSet(
                        false, mayFail && own.stream().anyMatch(MethodRun::failed));
                    return own;
                  });
      List<DeclaredTest> passed = new ArrayList<>();
      List<ReferenceFault> faults = new ArrayList<>();
      for (int i = 0; i < used.size(); i++) {
        Suite suite = used.get(i);
        for (MethodRun run : runs.get(i)) {
          Optional<DeclaredTest> declared =
              census.tests().stream()
                  .filter(
                      test ->
                          test.suite().equals(suite.name())
                              && TestSelection.overlap(test.key(), run.key()))
                  .findFirst();
          if (run.failed()) {
            boolean hidden =
                group.hidden()
                    || requireNonNull(suites.get(suite)).hidden()
                    || declared.filter(test -> !test.visibility().isEmpty()).isPresent();
            faults.add(fault(suite, run, hidden));
          } else if (run.passed()) {
            declared.ifPresent(test -> passed.add(test.asCase(run.key(), run.display())));
          }
        }
      }
      return new Listing(
          sorted(suites, passed),
          (int)
              census.tests().stream()
                  .filter(
                      test ->
                          passed.stream()
                              .noneMatch(one -> TestSelection.overlap(one.key(), test.key())))
                  .count(),
          faults,
          Optional.empty());
    }
  }

  private ReferenceFault fault(Suite suite, MethodRun run, boolean hidden) {
    if (run.is(MethodRun.Kind.STARVED)) {
      throw new JudgeException(
          "the machine is too busy for the tests' own timeouts; try again later");
    }
    return new ReferenceFault(
        run.key().contains("#") ? TestMethod.name(run.method()) : suite.name(),
        hidden,
        run.objection()
            .flatMap(MethodRun.Objection::compileFailure)
            .map(failure -> "it does not compile against the reference:\n" + failure.messages())
            .orElseGet(() -> run.describe(limits())));
  }

  private Listing listing(
      TestSet.Declaration set, Program program, Census found, Optional<String> remark) {
    try (UnitTests tests = program.withTests(files.whole())) {
      return new Listing(
          sorted(suites(set, tests), found.tests()), found.disabled(), List.of(), remark);
    }
  }

  private Map<Suite, TestSource> suites(TestSet.Declaration set, UnitTests tests) {
    Map<Suite, TestSource> suites = new LinkedHashMap<>();
    for (TestSource source : set.sources()) {
      tests.suitesOf(source.file()).stream()
          .filter(
              name ->
                  source.role() == TestSource.Role.TESTS
                      || (source.role() == TestSource.Role.TOP_LEVEL_TESTS && !name.contains("$")))
          .forEach(name -> suites.put(files.suite(set, source, name, any -> true), source));
    }
    return suites;
  }

  /** In the order of the files and of their text, with inherited tests last. */
  private List<Listed> sorted(Map<Suite, TestSource> suites, List<DeclaredTest> tests) {
    Map<String, String> fileOf = new LinkedHashMap<>();
    suites.forEach((suite, source) -> fileOf.put(suite.name(), source.file().name()));
    List<String> order = List.copyOf(fileOf.values());
    return tests.stream()
        .map(test -> new Listed(fileOf.getOrDefault(test.suite(), test.suite()), test))
        .sorted(
            Comparator.comparingInt((Listed one) -> order.indexOf(one.file()))
                .thenComparingInt(
                    one ->
                        files
                            .find(one.test().declaredIn())
                            .filter(found -> found.file().name().equals(one.file()))
                            .map(found -> found.member().start())
                            .orElse(Integer.MAX_VALUE)))
        .toList();
  }

  /** The reference, or else the project's own code if a program can be found in it. */
  private Optional<BuildInput> solution() {
    try {
      return reference.exists() ? Optional.of(reference.input()) : Optional.empty();
    } catch (BadInputException e) {
      if (reference.mayBeASkeleton()) {
        return Optional.empty();
      }
      throw e;
    }
  }

  /** A hand-in with no files. */
  private BuildInput nothing() {
    return problem.asOwnSolution(Source.of("nothing", tools.languageOf(problem), List.of()));
  }

  private Limits limits() {
    return problem.limits().ofReference(tools.languageOf(problem));
  }
}
