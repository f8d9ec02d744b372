package gavel.author.stress;
import gavel.base.BadInputException;

import gavel.judge.PreparedProblem;
import gavel.judge.TestJudge;
import gavel.judge.kind.PreparedTest;
import gavel.problem.shape.guess.Guess;
import gavel.run.Program;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Looks for a small input on which a program fails. Safe to call from several threads. */
public final class Stress {
  private static final Duration USUAL_SHRINKING = Duration.ofSeconds(30);

  /** A stored test that is longer is hard to trace, so a random one may show the failure better. */
  private static final int LONGEST_TRACEABLE = 1000;

  /**
   * How long and how widely to search.
   *
   * @param count of the inputs to draw from each supply
   * @param duration of the search, and again of the shrinking
   * @param mayGuess whether a generator's input may be edited where nothing says what is legal
   */
  public record Plan(
      long seed, int count, Optional<Duration> duration, int maxSize, boolean mayGuess, int jobs) {
    Duration shrinkingTime() {
      return duration.orElse(USUAL_SHRINKING);
    }
  }

  /** Hears of progress, from several threads. */
  public interface Listener {
    Listener SILENT = new Listener() {};

    default void notice(String sentence) {}

    default void tried(int inputs) {}

    default void shrunkTo(Counterexample best) {}
  }

  /**
   * How a program did on the stored tests, and then on random ones.
   *
   * @param startedFrom the stored test that the find is, or was shrunk from
   */
  public record Examination(
      StoredTests.Result stored, HuntResult search, Optional<String> startedFrom) {
    public boolean failed() {
      return search.find().isPresent() || stored.failure().isPresent();
    }
  }

  private final PreparedProblem problem;
  private final Plan plan;
  private final Listener listener;
  private final List<Samples> series;
  private final List<Guess> guesses;

  /** Each supply is searched if those before it show nothing. */
  public Stress(PreparedProblem problem, List<Supply> supplies, Plan plan, Listener listener) {
    this.problem = problem;
    this.plan = plan;
    this.listener = listener;
    series = supplies.stream().map(supply -> new Samples(problem, supply, plan)).toList();
    guesses =
        supplies.stream()
            .flatMap(supply -> supply.guessed().stream())
            .map(GuessedSupply::guess)
            .distinct()
            .toList();
  }

  /** Looks for a failure among random inputs, and shrinks it. */
  public HuntResult search(Program program) {
    try (TestJudge judge = new TestJudge(problem, program, false)) {
      return new Search(problem, judge, plan, listener).run(series, finds(judge));
    }
  }

  /**
   * Tries the stored tests, and searches unless the program fails one that is short and may be
   * shown.
   *
   * @throws BadInputException if the other solution differs from a stored answer
   */
  public Examination examine(Program program, boolean reveal) {
    try (TestJudge judge = new TestJudge(problem, program, false)) {
      StoredTests.Result stored =
          new StoredTests(problem, reveal, listener).run(judge, plan.jobs());
      Optional<Counterexample> shown = stored.failure().flatMap(StoredTests.Failure::example);
      HuntResult result =
          series.isEmpty()
                  || shown.filter(one -> one.input().length() <= LONGEST_TRACEABLE).isPresent()
              ? HuntResult.unsearched(0, plan.maxSize(), Duration.ZERO)
              : new Search(problem, judge, plan, listener).run(series, finds(judge));
      if (result.find().isPresent() || shown.isEmpty()) {
        return new Examination(stored, result, Optional.empty());
      }
      StoredTests.Failure failure = stored.failure().orElseThrow();
      // Editing on a guess would turn a failure on a legal input into a doubtful one.
      HuntResult.Find find =
          failure.hasOnlyAnInput() && problem.validation().isPossible() && problem.validation().skipped().isEmpty()
              ? finds(judge).ofGiven(shown.get(), series.stream().findFirst())
              : finds(judge).asItStands(shown.get());
      return new Examination(stored, result.with(find), Optional.of(failure.test()));
    }
  }

  /** Finds nothing if the program passes the test. */
  public HuntResult shrink(Program program, PreparedTest test) {
    try (TestJudge judge = new TestJudge(problem, program, false)) {
      long start = System.nanoTime();
      Optional<Counterexample> failure = Counterexample.of(test, judge::decide);
      HuntResult result =
          HuntResult.unsearched(1, plan.maxSize(), Duration.ofNanos(System.nanoTime() - start));
      return failure
          .map(example -> result.with(finds(judge).ofGiven(example, series.stream().findFirst())))
          .orElse(result);
    }
  }

  private Finds finds(TestJudge judge) {
    return new Finds(problem, judge, plan, listener, guesses);
  }
}
