package gavel.author.stress;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Parallel;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.judge.PreparedProblem;
import gavel.judge.TestJudge;
import gavel.judge.checker.Checker;
import gavel.judge.checker.Mismatch;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.io.OutputCheck;
import gavel.judge.result.Outcome;
import gavel.judge.tools.Reference;
import gavel.problem.Checking;
import gavel.problem.Group;
import gavel.problem.Invocation;
import gavel.problem.TestEntry;
import gavel.problem.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs both programs on a problem's stored tests, the shortest of the visible ones first. */
public final class StoredTests {
  /** A brute force is too slow for most large tests, so it gets this long for all of them. */
  private static final Duration TIME_FOR_THE_REFERENCE = Duration.ofSeconds(4);

  /** Inputs that are longer than this stay in the problem's order. */
  private static final int LONGEST_SORTED = 64 << 10;

  /**
   * How a program did on the stored tests.
   *
   * @param passed how many tests, up to the first failure
   */
  public record Result(int passed, Optional<Failure> failure) {
    public static final Result NONE = new Result(0, Optional.empty());
  }

  /**
   * The first test that a program fails.
   *
   * @param example absent if the test is hidden
   */
  public record Failure(
      String test,
      Verdict verdict,
      List<SearchResult.Doubt> doubts,
      boolean hasOnlyAnInput,
      Optional<Counterexample> example) {}

  /** {@code test} is absent until the other solution has supplied its answer. */
  private record Case(String name, boolean hidden, Data input, Optional<PreparedTest> test) {}

  private final PreparedProblem problem;
  private final Stress.Listener listener;
  private final List<Case> cases = new ArrayList<>();

  StoredTests(PreparedProblem problem, boolean reveal, Stress.Listener listener) {
    this.problem = problem;
    this.listener = listener;
    boolean standsIn = problem.reference().isAStandIn();
    for (PreparedTest test :
        problem.inputTests().storedTests(test -> test.answer().isPresent() || !standsIn)) {
      cases.add(
          new Case(test.name(), !reveal && test.group().hidden(), test.input(), Optional.of(test)));
    }
    Set<String> shown =
        problem.inputTests().entries(TestEntry.Stored.class, reveal).stream()
            .map(TestEntry.Stored::name)
            .collect(Collectors.toSet());
    for (TestEntry.Stored test : problem.inputTests().entries(TestEntry.Stored.class, true)) {
      if (standsIn && test.answer().isEmpty() && test.invocation().equals(Invocation.PLAIN)) {
        cases.add(
            new Case(test.name(), !shown.contains(test.name()), test.input(), Optional.empty()));
      }
    }
  }

  /**
   * @throws BadInputException if a stand-in's output is not accepted, for then nobody can be blamed
   * @throws JudgeException if the reference's is not
   */
  Result run(TestJudge judge, int jobs) {
    List<Case> ready = runReference(inOrder());
    AtomicInteger firstFailed = new AtomicInteger(ready.size());
    List<Optional<Failure>> failures =
        Parallel.map(
            IntStream.range(0, ready.size()).boxed().toList(),
            jobs,
            index -> {
              Optional<Failure> failure =
                  index < firstFailed.get() ? failure(ready.get(index), judge) : Optional.empty();
              failure.ifPresent(any -> firstFailed.accumulateAndGet(index, Math::min));
              return failure;
            });
    return new Result(firstFailed.get(), failures.stream().flatMap(Optional::stream).findFirst());
  }

  /** Packages repeat a test in every group that it belongs to. */
  private List<Case> inOrder() {
    record Measured(Case test, int length) {}
    Set<Key> seen = new HashSet<>();
    return cases.stream()
        .map(one -> new Measured(one, one.input().head(LONGEST_SORTED).length))
        .sorted(
            Comparator.comparing((Measured one) -> one.test().hidden())
                .thenComparingInt(Measured::length))
        .map(Measured::test)
        .filter(one -> one.test().map(test -> seen.add(test.key().get())).orElse(true))
        .toList();
  }

  /**
   * Checks the reference against the stored answers, and lets it supply missing ones. Returns the
   * tests that have an answer.
   */
  private List<Case> runReference(List<Case> all) {
    List<Case> ready = new ArrayList<>();
    List<String> unanswered = new ArrayList<>();
    Duration spent = Duration.ZERO;
    for (Case one : all) {
      Optional<PreparedTest> test = one.test();
      if (!problem.problem().isInteractive()
          && test.map(known -> known.check().hasOnlyAnInput()).orElse(true)) {
        Optional<Data> output = Optional.empty();
        if (spent.compareTo(TIME_FOR_THE_REFERENCE) < 0) {
          Reference.Attempt attempt =
              problem.reference().attempt(one.input(), RandomTests.SHORT_TIME);
          spent = spent.plus(attempt.tooLarge() ? RandomTests.SHORT_TIME : attempt.time());
          output = attempt.answer();
        }
        if (output.isEmpty()) {
          unanswered.add(one.name());
        } else if (test.isPresent()) {
          requireAgreement(one, test.get(), output.get());
        } else {
          test =
              Optional.of(
                  problem.inputTests().test(one.name(), Group.RANDOM, one.input(), output.get()));
        }
      }
      if (test.isPresent()) {
        ready.add(new Case(one.name(), one.hidden(), one.input(), test));
      }
    }
    if (!unanswered.isEmpty()) {
      listener.notice(
          "%s is unchecked on %s of the %s stored tests, such as '%s': it failed on them, or was too slow"
              .formatted(
                  problem.reference().title(), unanswered.size(), all.size(), unanswered.get(0)));
    }
    return ready;
  }

  private void requireAgreement(Case one, PreparedTest test, Data output) {
    Checker checker = ((OutputCheck) test.check()).checker();
    Optional<Mismatch> mismatch =
        concealing(one, () -> checker.check(test.input(), test.answer(), output));
    if (mismatch.isEmpty()) {
      return;
    }
    String what =
        "%s differs from the stored answer of %stest '%s'%s\nNo program is blamed. "
            .formatted(
                problem.reference().title(),
                one.hidden() ? "the hidden " : "",
                one.name(),
                one.hidden() ? "" : ": " + mismatch.get().message());
    if (!problem.reference().isAStandIn()) {
      throw new JudgeException(what + "See 'gavel verify'.");
    }
    throw new BadInputException(
        what
            + (problem.problem().rules().checking() instanceof Checking.Programs
                ? "The checker rejects its output, so fix the solution or the checker."
                : "If several answers are right, a checker is needed: add --checker FILE, or --tolerance for real numbers. Otherwise, fix that solution.")
            + "\nIf it is meant only for smaller inputs, let it exit with an error on larger tests, and keep any --generator or --shape within its reach.");
  }

  private Optional<Failure> failure(Case one, TestJudge judge) {
    PreparedTest test = one.test().orElseThrow();
    Optional<Counterexample> example =
        concealing(one, () -> Counterexample.of(test, judge::decide));
    if (example.isEmpty()) {
      return Optional.empty();
    }
    Verdict verdict = example.get().verdict();
    List<SearchResult.Doubt> doubts = FailureAnalysis.doubtsOfAStoredAnswer(problem, verdict);
    Optional<Counterexample> shown = example.filter(any -> !one.hidden());
    return Optional.of(
        new Failure(one.name(), verdict, doubts, test.check().hasOnlyAnInput(), shown));
  }

  /** A checker's message may reveal a hidden test, so a judge error on one loses its details. */
  private static <T> T concealing(Case one, Supplier<T> step) {
    try {
      return step.get();
    } catch (JudgeException e) {
      Outcome concealed = new Outcome.JudgeError(e.reason()).concealed();
      throw one.hidden() ? new JudgeException(concealed.message().orElseThrow()) : e;
    }
  }
}
