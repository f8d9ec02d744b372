package gavel.author.stress;

import gavel.base.BadInputException;
import gavel.judge.PreparedProblem;
import gavel.judge.TestJudge;
import gavel.judge.kind.PreparedTest;
import gavel.judge.tools.Validation;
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
   * @param count how many inputs to draw from each source
   * @param duration the time for the search, and again for the shrinking
   * @param mayGuess whether a generator's input may be edited where nothing says what is legal
   */
  public record Plan(
      long seed, int count, Optional<Duration> duration, int maxSize, boolean mayGuess, int jobs) {
    Duration shrinkingTime() {
      return duration.orElse(USUAL_SHRINKING);
    }
  }

  /** Receives progress, from several threads. */
  public interface Listener {
    Listener SILENT = new Listener() {};

    default void notice(String sentence) {}

    default void tried(int inputs) {}

    default void shrunkTo(Counterexample best) {}
  }

  /**
   * How a program did on the stored tests, and then on random ones.
   *
   * @param startedFrom the stored test that the failure is, or was shrunk from
   */
  public record Examination(
      StoredTests.Result stored, SearchResult search, Optional<String> startedFrom) {
    public boolean failed() {
      return search.failure().isPresent() || stored.failure().isPresent();
    }
  }

  private final PreparedProblem problem;
  private final Plan plan;
  private final Listener listener;
  private final List<RandomTests> series;
  private final List<Guess> guesses;

  /** Each source is searched only if those before it give no failure. */
  public Stress(PreparedProblem problem, List<InputSource> sources, Plan plan, Listener listener) {
    this.problem = problem;
    this.plan = plan;
    this.listener = listener;
    series = sources.stream().map(source -> new RandomTests(problem, source, plan)).toList();
    guesses =
        sources.stream()
            .flatMap(source -> source.guessed().stream())
            .map(GuessedInputs::guess)
            .distinct()
            .toList();
  }

  /** Looks for a failure among random inputs, and shrinks it. */
  public SearchResult search(Program program) {
    try (TestJudge judge = new TestJudge(problem, program, false)) {
      return new Search(problem, judge, plan, listener).run(series, analysis(judge));
    }
  }

  /**
   * Runs the stored tests, and then searches. The search is skipped if the program fails a short
   * test that may be shown.
   *
   * @throws BadInputException if the other solution differs from a stored answer
   */
  public Examination examine(Program program, boolean reveal) {
    try (TestJudge judge = new TestJudge(problem, program, false)) {
      StoredTests.Result stored =
          new StoredTests(problem, reveal, listener).run(judge, plan.jobs());
      Optional<Counterexample> shown = stored.failure().flatMap(StoredTests.Failure::example);
      SearchResult result =
          series.isEmpty()
                  || shown.filter(one -> one.input().length() <= LONGEST_TRACEABLE).isPresent()
              ? SearchResult.unsearched(0, plan.maxSize(), Duration.ZERO)
              : new Search(problem, judge, plan, listener).run(series, analysis(judge));
      if (result.failure().isPresent() || shown.isEmpty()) {
        return new Examination(stored, result, Optional.empty());
      }
      StoredTests.Failure failure = stored.failure().orElseThrow();
      // Editing on a guess would turn a failure on a legal input into a doubtful one.
      Validation validation = problem.validation();
      boolean mayEdit =
          failure.hasOnlyAnInput() && validation.isPossible() && validation.skipped().isEmpty();
      SearchResult.ConfirmedFailure confirmed =
          mayEdit
              ? analysis(judge).ofGiven(shown.get(), series.stream().findFirst())
              : analysis(judge).asItStands(shown.get());
      return new Examination(stored, result.with(confirmed), Optional.of(failure.test()));
    }
  }

  /** Shrinks one given test. The result has no failure if the program passes it. */
  public SearchResult shrink(Program program, PreparedTest test) {
    try (TestJudge judge = new TestJudge(problem, program, false)) {
      long start = System.nanoTime();
      Optional<Counterexample> failure = Counterexample.of(test, judge::decide);
      SearchResult result =
          SearchResult.unsearched(1, plan.maxSize(), Duration.ofNanos(System.nanoTime() - start));
      return failure
          .map(
              example -> result.with(analysis(judge).ofGiven(example, series.stream().findFirst())))
          .orElse(result);
    }
  }

  private FailureAnalysis analysis(TestJudge judge) {
    return new FailureAnalysis(problem, judge, plan, listener, guesses);
  }
}
