package gavel.prepare;

import gavel.core.JudgeException;
import gavel.core.Lazy;
import gavel.core.Parallel;
import gavel.language.Language;
import gavel.language.Source;
import gavel.problem.Checking;
import gavel.problem.Group;
import gavel.problem.Invocation;
import gavel.problem.Problem;
import gavel.problem.Rules;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.problem.Tool;
import gavel.program.Limits;
import gavel.store.Data;
import gavel.store.Key;
import gavel.workbench.Workbench;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A problem that is ready to judge. Nothing is built or run before it is needed, and nothing twice.
 * Safe to use from several threads. A failure of the problem's own programs is a {@link
 * JudgeException}.
 */
public final class PreparedProblem implements AutoCloseable {
  private final Problem problem;
  private final Workbench workbench;
  private final Toolbox tools;
  private final Reference reference;
  private final Validation validation;
  private final Inputs inputs;
  private final ProgramTests programTests;
  private final CodeTests codeTests;
  private final ExampleSources examples;
  private final Lazy<List<PreparedTest>> tests;
  private final Lazy<Duration> derivedTime;

  private PreparedProblem(
      Problem problem, Optional<Source> standIn, Workbench workbench, Consumer<String> notices) {
    this.problem = problem;
    this.workbench = workbench;
    tools = new Toolbox(problem, workbench);
    reference = new Reference(problem, standIn, workbench, tools);
    validation = new Validation(problem, tools);
    inputs = new Inputs(problem, workbench, tools, validation, notices);
    programTests = new ProgramTests(problem, workbench, tools, reference);
    codeTests = new CodeTests(problem, workbench, tools, reference);
    examples = new ExampleSources(problem, workbench);
    tests = new Lazy<>(() -> testsOf(resolved(), (group, entry) -> true));
    derivedTime =
        new Lazy<>(() -> new DerivedTime(problem, workbench, examples, notices).measure(tests()));
  }

  /** {@code notices} hears the reader's warnings, and of a time limit that had to be derived. */
  public static PreparedProblem prepare(
      Problem problem, Workbench workbench, Consumer<String> notices) {
    return prepare(problem, Optional.empty(), workbench, notices);
  }

  /** With a solution of the user's that stands in for the reference. */
  public static PreparedProblem prepare(
      Problem problem, Optional<Source> standIn, Workbench workbench, Consumer<String> notices) {
    problem.warnings().forEach(warning -> notices.accept("warning: " + warning));
    problem.origin().secrets().forEach(secret -> workbench.sandbox().hide(secret));
    return new PreparedProblem(problem, standIn, workbench, notices);
  }

  public Problem problem() {
    return problem;
  }

  /** With the JUnit tests that the reference runs, in place of the methods that are declared. */
  public Problem resolved() {
    return codeTests.resolved();
  }

  public CodeTests codeTests() {
    return codeTests;
  }

  /** Where its programs, and the submissions to it, are built and run. */
  public Workbench workbench() {
    return workbench;
  }

  public Reference reference() {
    return reference;
  }

  public Source source(Tool tool) {
    return tools.source(tool.path());
  }

  public Inputs inputs() {
    return inputs;
  }

  public Validation validation() {
    return validation;
  }

  public ExampleSources examples() {
    return examples;
  }

  /** For a package that states no time limit, this first times its solutions. */
  public Limits limits(Language language) {
    Limits stated = withDerivedTime(problem.limits().of(language));
    return language.debugs() && language.sanitizes() ? stated.forDebugging() : stated;
  }

  /** For a language that has no limits of its own. */
  public Limits limits() {
    return withDerivedTime(problem.limits().usual());
  }

  private Limits withDerivedTime(Limits limits) {
    return problem.limits().needsDerivation() ? limits.withTime(derivedTime.get()) : limits;
  }

  /** Every test, in order, with generated inputs made and missing answers filled in. */
  public List<PreparedTest> tests() {
    return tests.get();
  }

  /** One of {@link Problem#testNames}, without making the others. */
  public PreparedTest test(String name) {
    return testsOf(problem, (group, entry) -> entry.names().contains(name)).stream()
        .filter(test -> test.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** The tests to show with the statement: those whose group's name, or own, starts "sample". */
  public List<PreparedTest> samples() {
    return testsOf(
        problem,
        (group, entry) ->
            !problem.isInteractive()
                && entry instanceof TestEntry.OfInputs inputs
                && !inputs.marking().placeIn(group).hidden()
                && (isSample(group.name()) || isSample(entry.names().get(0))));
  }

  private static boolean isSample(String name) {
    return name.toLowerCase(Locale.ROOT).startsWith("sample");
  }

  /** Those of the stored tests that are {@code wanted}, without making the others. */
  public List<PreparedTest> storedTests(Predicate<TestEntry.Stored> wanted) {
    return testsOf(
        problem, (group, entry) -> entry instanceof TestEntry.Stored test && wanted.test(test));
  }

  /**
   * What there is to guess a shape from: the inputs of the tests that give a program nothing else.
   */
  public List<Data> plainInputs(boolean hiddenToo) {
    return Stream.concat(
            entries(TestEntry.Stored.class, hiddenToo).stream()
                .filter(test -> test.invocation().equals(Invocation.PLAIN))
                .map(TestEntry.Stored::input),
            Parallel.map(
                entries(TestEntry.Produced.class, hiddenToo),
                workbench.jobs(Limits.TOOL),
                test -> inputs.produce(test, true))
                .stream())
        .toList();
  }

  /** The problem's entries of one kind. */
  public <T extends TestEntry.OfInputs> List<T> entries(Class<T> kind, boolean hiddenToo) {
    return problem.groups().stream()
        .flatMap(
            group ->
                group.tests().stream()
                    .filter(kind::isInstance)
                    .map(kind::cast)
                    .filter(test -> hiddenToo || !test.marking().placeIn(group.group()).hidden()))
        .toList();
  }

  /** A test of any input, with the reference's answer. Nothing is cached. */
  public PreparedTest test(String name, Group group, Data input) {
    return problem.isInteractive()
        ? programTests.answered(
            TestEntry.Stored.plain(name, input, Optional.empty(), problem.rules()), group)
        : test(name, group, input, reference.answer(input));
  }

  /** A test of any input, with an answer from elsewhere. */
  public PreparedTest test(String name, Group group, Data input, Data answer) {
    // A solution's output is no pattern.
    Rules rules =
        problem.rules().checking() instanceof Checking.Regex
            ? problem.rules().checkedBy(Checking.tokens())
            : problem.rules();
    return programTests.assemble(
        TestEntry.Stored.plain(name, input, Optional.of(answer), rules), group);
  }

  /** Fresh tests of growing size, in {@link Group#RANDOM}. */
  public List<PreparedTest> randomTests(int count, long seed) {
    List<Data> made = inputs.series(count, seed);
    Set<String> taken = Set.copyOf(problem.testNames());
    List<String> names =
        IntStream.iterate(1, n -> n + 1)
            .mapToObj(n -> "random-" + n)
            .filter(name -> !taken.contains(name))
            .limit(count)
            .toList();
    return Parallel.map(
        IntStream.range(0, count).boxed().toList(),
        workbench.jobs(problem.limits().usual()),
        i -> {
          if (problem.isInteractive()) {
            return test(names.get(i), Group.RANDOM, made.get(i));
          }
          Data answer =
              reference
                  .run(made.get(i), " on test '" + names.get(i) + "' of seed " + seed, false)
                  .normalised();
          return test(names.get(i), Group.RANDOM, made.get(i), answer);
        });
  }

  private List<PreparedTest> testsOf(Problem listed, BiPredicate<Group, TestEntry> wanted) {
    List<Supplier<PreparedTest>> makers = new ArrayList<>();
    for (TestGroup tests : listed.groups()) {
      tests.tests().stream()
          .filter(entry -> wanted.test(tests.group(), entry))
          .forEach(entry -> makers.addAll(makers(entry, tests.group())));
    }
    return Parallel.map(makers, workbench.jobs(problem.limits().usual()), Supplier::get);
  }

  /** Answers may take a run each, so they are left to be made side by side. */
  private List<Supplier<PreparedTest>> makers(TestEntry entry, Group group) {
    if (entry instanceof TestEntry.Stored stored) {
      return List.of(() -> programTests.answered(stored, stored.marking().placeIn(group)));
    }
    if (entry instanceof TestEntry.Produced test) {
      Group own = test.marking().placeIn(group);
      return List.of(
          () ->
              programTests.answered(
                  new TestEntry.Stored(
                      test.name(),
                      inputs.produceLegal(test, own.hidden()),
                      test.answer(),
                      test.rules(),
                      Invocation.PLAIN,
                      test.marking()),
                  own));
    }
    if (entry instanceof TestEntry.Generated generated) {
      List<String> names = generated.names();
      List<Data> made = inputs.series(generated, group.hidden());
      return IntStream.range(0, names.size())
          .mapToObj(
              i ->
                  new TestEntry.Stored(
                      names.get(i),
                      made.get(i),
                      Optional.empty(),
                      generated.rules(),
                      Invocation.PLAIN,
                      generated.marking()))
          .flatMap(test -> makers(test, group).stream())
          .toList();
    }
    if (entry instanceof TestEntry.Compiles compiles) {
      return List.of(
          () ->
              new PreparedTest(
                  compiles.name(),
                  group,
                  Data.EMPTY,
                  Data.EMPTY,
                  new TestKind.Compiles(),
                  compiles.marking().hint(),
                  () -> Key.of("compiles")));
    }
    List<PreparedTest> tests =
        entry instanceof TestEntry.TestClass methods
            ? codeTests.of(methods, group)
            : codeTests.of((TestEntry.OwnTests) entry, group);
    return tests.stream().<Supplier<PreparedTest>>map(test -> () -> test).toList();
  }

  @Override
  public void close() {
    tools.close();
  }
}
