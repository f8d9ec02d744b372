package gavel.stress;

import gavel.core.JudgeException;
import gavel.judge.TestJudge;
import gavel.prepare.PreparedProblem;
import gavel.prepare.PreparedTest;
import gavel.program.Program;
import gavel.shape.guess.Guess;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Looks for a small input on which a program fails. Safe to call from several threads. */
public final class Stress {
  private static final Duration USUAL_SHRINKING = Duration.ofSeconds(30);

  /** How large the generated inputs may be that are tried in place of a stored test. */
  private static final int SIZE_OF_SPARES = 40;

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

    default void passed(int runs) {}

    default void shrunkTo(Counterexample best) {}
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
    guesses = supplies.stream().flatMap(supply -> supply.guess().stream()).toList();
  }

  /**
   * Looks for a failure, and shrinks it.
   *
   * @throws JudgeException if not one input could be tried
   */
  public HuntResult search(Program program) {
    try (TestJudge judge = new TestJudge(problem, program, false)) {
      long start = System.nanoTime();
      HuntResult result = new HuntResult(0, 0, plan.maxSize(), Duration.ZERO, Optional.empty());
      for (int stage = 0; stage < series.size() && result.find().isEmpty(); stage++) {
        if (stage > 0) {
          listener.notice(loosening(guesses.get(stage - 1), guesses.get(stage)));
        }
        result = search(judge, stage, result, start);
      }
      return result;
    }
  }

  private HuntResult search(TestJudge judge, int stage, HuntResult earlier, long start) {
    Samples samples =
        earlier.maxSize() < plan.maxSize()
            ? series.get(stage).upTo(earlier.maxSize())
            : series.get(stage);
    Optional<Deadline> deadline =
        plan.duration().map(all -> new Deadline(all.dividedBy(series.size())));
    Hunt.Result hunt =
        new Hunt(problem, samples, judge, listener).run(plan.count(), deadline, plan.jobs());
    while (hunt.stop().orElse(null) instanceof Hunt.Stop.TooLarge large) {
      listener.notice(
          "at size "
              + large.size()
              + ", "
              + large.why()
              + "; starting again with --max-size "
              + large.safeSize());
      samples = samples.upTo(large.safeSize());
      hunt = new Hunt(problem, samples, judge, listener).run(plan.count(), deadline, plan.jobs());
    }
    Duration spent = Duration.ofNanos(System.nanoTime() - start);
    Optional<HuntResult.Find> find = Optional.empty();
    if (hunt.stop().orElse(null) instanceof Hunt.Stop.Failure failure) {
      find =
          Optional.of(
              new Minimiser(problem, judge, plan, listener, failure)
                  .minimise(Optional.of(samples), guesses));
    } else if (hunt.stop().orElse(null) instanceof Hunt.Stop.Hopeless hopeless) {
      String why = "too few random inputs are of use to go on; the last time, " + hopeless.why();
      if (stage == series.size() - 1 && earlier.runs() == 0) {
        throw new JudgeException(why);
      }
      listener.notice(why);
    }
    return new HuntResult(
        earlier.runs() + hunt.runs(), hunt.drawn(), samples.largestSize(), spent, find);
  }

  private static String loosening(Guess narrower, Guess looser) {
    List<String> dropped = looser.dropsOf(narrower);
    return "nothing failed; searching again "
        + (dropped.isEmpty()
            ? "with wider bounds"
            : "without what may be chance in the tests: " + String.join("; ", dropped))
        + "\n"
        + looser.text();
  }

  /** Finds nothing if the program passes the test. */
  public HuntResult shrink(Program program, PreparedTest test) {
    try (TestJudge judge = new TestJudge(problem, program, false)) {
      long start = System.nanoTime();
      Optional<Counterexample> failure = Counterexample.of(test, judge::decide);
      Duration spent = Duration.ofNanos(System.nanoTime() - start);
      return new HuntResult(
          1,
          1,
          plan.maxSize(),
          spent,
          failure.map(
              example ->
                  new Minimiser(
                          problem,
                          judge,
                          plan,
                          listener,
                          new Hunt.Stop.Failure(example, SIZE_OF_SPARES, Duration.ZERO))
                      .minimise(series.stream().findFirst(), guesses)));
    }
  }
}
