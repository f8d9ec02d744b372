package gavel.judge.kind.io;

import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.store.Spool;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.TestMaker;
import gavel.judge.tools.Inputs;
import gavel.judge.tools.Reference;
import gavel.judge.tools.Toolbox;
import gavel.problem.Checking;
import gavel.problem.Group;
import gavel.problem.Invocation;
import gavel.problem.Problem;
import gavel.problem.Rules;
import gavel.problem.TestEntry;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a problem's tests that give the program an input, and more such tests from any input. */
public final class InputTests implements TestMaker {
  private final Problem problem;
  private final Toolbox tools;
  private final Reference reference;
  private final Inputs inputs;
  private final Answers answers;

  public InputTests(Problem problem, Toolbox tools, Reference reference, Inputs inputs) {
    this.problem = problem;
    this.tools = tools;
    this.reference = reference;
    this.inputs = inputs;
    answers = new Answers(problem, tools, reference);
  }

  @Override
  public boolean takes(TestEntry entry) {
    return entry instanceof TestEntry.OfInputs;
  }

  @Override
  public List<Supplier<PreparedTest>> make(TestEntry entry, Group group) {
    if (entry instanceof TestEntry.Stored stored) {
      return List.of(() -> answers.answered(stored, stored.marking().placeIn(group)));
    }
    if (entry instanceof TestEntry.Produced test) {
      Group own = test.marking().placeIn(group);
      return List.of(
          () ->
              answers.answered(
                  new TestEntry.Stored(
                      test.name(),
                      inputs.produceLegal(test, own.hidden()),
                      test.answer(),
                      test.rules(),
                      Invocation.PLAIN,
                      test.marking()),
                  own));
    }
    TestEntry.OfInputs generated = (TestEntry.OfInputs) entry;
    List<String> names = generated.names();
    List<Data> made =
        entry instanceof TestEntry.Edges edges
            ? inputs.edges(edges, group.hidden())
            : inputs.series((TestEntry.Generated) entry, group.hidden());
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
        .flatMap(test -> make(test, group).stream())
        .toList();
  }

  /** The tests to show with the statement: those whose group's name, or own, starts "sample". */
  public List<PreparedTest> samples() {
    return TestMaker.tests(
        problem,
        List.of(this),
        tools.cores(),
        (group, entry) ->
            !problem.isInteractive()
                && entry instanceof TestEntry.OfInputs test
                && !test.marking().placeIn(group).hidden()
                && (isSample(group.name()) || isSample(entry.names().get(0))));
  }

  /** Whether a group or a test of this name is a sample. */
  public static boolean isSample(String name) {
    return name.toLowerCase(Locale.ROOT).startsWith("sample");
  }

  /** Those of the stored tests that are {@code wanted}, without making the others. */
  public List<PreparedTest> storedTests(Predicate<TestEntry.Stored> wanted) {
    return TestMaker.tests(
        problem,
        List.of(this),
        tools.cores(),
        (group, entry) -> entry instanceof TestEntry.Stored test && wanted.test(test));
  }

  /**
   * What there is to guess a shape from: the inputs of the tests that give a program nothing else.
   */
  public List<Data> plainInputs(boolean hiddenToo) {
    return Stream.concat(
            entries(TestEntry.Stored.class, hiddenToo).stream()
                .filter(test -> test.invocation().equals(Invocation.PLAIN))
                .map(TestEntry.Stored::input),
            tools
                .cores()
                .map(
                    entries(TestEntry.Produced.class, hiddenToo),
                    Limits.TOOL,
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

  /** Room for an input of any size, which lasts until the grader is closed. */
  public Spool newInput() {
    return new Spool(tools.outputs().scratch());
  }

  /** A test of any input, with the reference's answer. Nothing is cached. */
  public PreparedTest test(String name, Group group, Data input) {
    return problem.isInteractive()
        ? cachedTest(name, group, input)
        : test(name, group, input, reference.answer(input));
  }

  /** A test of any input, made as the problem's own are, so that its answer is cached. */
  public PreparedTest cachedTest(String name, Group group, Data input) {
    return answers.answered(
        TestEntry.Stored.plain(name, input, Optional.empty(), problem.rules()), group);
  }

  /** A test of any input, with an answer from elsewhere. */
  public PreparedTest test(String name, Group group, Data input, Data answer) {
    // The answer is a solution's output, so it cannot be read as a regular expression.
    Rules rules =
        problem.rules().checking() instanceof Checking.Regex
            ? problem.rules().checkedBy(Checking.tokens())
            : problem.rules();
    return answers.assemble(TestEntry.Stored.plain(name, input, Optional.of(answer), rules), group);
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
    return tools
        .cores()
        .map(
            IntStream.range(0, count).boxed().toList(),
            problem.limits().usual(),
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
}
