package gavel.author.stress;

import gavel.author.stress.HuntResult.Departures;
import gavel.author.stress.HuntResult.Doubt;
import gavel.author.stress.HuntResult.Find;
import gavel.judge.PreparedProblem;
import gavel.judge.TestJudge;
import gavel.problem.Checking;
import gavel.problem.Verdict;
import gavel.problem.shape.Sizes;
import gavel.problem.shape.guess.Guess;
import java.io.StringReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Turns a failure into what is reported: shrinks it, and works out how far it can be trusted.
 *
 * @param guesses from the narrowest to the loosest
 */
record Finds(
    PreparedProblem problem,
    TestJudge judge,
    Stress.Plan plan,
    Stress.Listener listener,
    List<Guess> guesses) {
  /** How large the generated inputs may be that are tried in place of a stored test. */
  private static final int SIZE_OF_SPARES = 40;

  Find ofRandom(Hunt.Stop.Failure failure, Samples samples) {
    return shrunk(failure, Optional.of(samples), false);
  }

  /** For an input that the user or the problem vouches for. */
  Find ofGiven(Counterexample example, Optional<Samples> samples) {
    return shrunk(new Hunt.Stop.Failure(example, SIZE_OF_SPARES, Duration.ZERO), samples, true);
  }

  Find asItStands(Counterexample example) {
    return new Find(
        example,
        example.input().length(),
        HuntResult.Shrinking.NOT_TRIED,
        doubtsOfAStoredAnswer(problem, example.verdict()),
        Departures.NONE);
  }

  /** Only a reference or a checker shows that someone has thought about other answers. */
  static List<Doubt> doubtsOfAStoredAnswer(PreparedProblem problem, Verdict verdict) {
    return verdict == Verdict.WA
            && problem.problem().reference().isEmpty()
            && !problem.problem().isInteractive()
            && !(problem.problem().rules().checking() instanceof Checking.Programs)
        ? List.of(Doubt.OTHER_ANSWERS)
        : List.of();
  }

  /** With no validator, an input is first shrunk only to the samples' sizes, which are legal. */
  private Find shrunk(Hunt.Stop.Failure first, Optional<Samples> samples, boolean isGiven) {
    Deadline deadline = new Deadline(plan.shrinkingTime());
    Optional<GuessedSupply> guessed = samples.map(Samples::supply).flatMap(Supply::guessed);
    Optional<Counterexample> floored =
        guessed
            .filter(any -> !problem.validation().runsAllValidators())
            .map(any -> minimise(first, samples, deadline).example());
    Minimiser.Result smallest =
        minimise(
            new Hunt.Stop.Failure(
                floored.orElse(first.example()), first.size(), first.answerTime()),
            guessed
                .map(one -> samples.orElseThrow().from(one.belowTheSamplesToo()))
                .or(() -> samples),
            deadline);
    Counterexample example = smallest.example();
    boolean isAsGiven = isGiven && example.input().equals(first.example().input());
    List<Doubt> doubts = new ArrayList<>();
    if (!isAsGiven) {
      legality(samples.map(Samples::supply), smallest.edited()).ifPresent(doubts::add);
    }
    // A pattern accepts more than the reference's output, which is all that a random test has.
    doubts.addAll(
        example.verdict() == Verdict.WA
                && problem.problem().rules().checking() instanceof Checking.Regex
            ? List.of(Doubt.OTHER_ANSWERS)
            : doubtsOfAStoredAnswer(problem, example.verdict()));
    return new Find(
        example,
        first.example().input().length(),
        smallest.shrinking(),
        doubts,
        guessed
            .filter(any -> !isAsGiven)
            .map(supply -> departures(example, supply, floored))
            .orElse(Departures.NONE));
  }

  private Minimiser.Result minimise(
      Hunt.Stop.Failure failure, Optional<Samples> samples, Deadline deadline) {
    return new Minimiser(problem, judge, plan, listener, failure, deadline).minimise(samples);
  }

  private Optional<Doubt> legality(Optional<Supply> supply, boolean edited) {
    Supply.Maker maker = supply.map(Supply::maker).orElse(Supply.Maker.GENERATOR);
    if (problem.validation().runsAllValidators() || maker == Supply.Maker.DECLARED_SHAPE) {
      return Optional.empty();
    }
    if (maker == Supply.Maker.GENERATOR && (!edited || problem.problem().shape().isPresent())) { return Optional.empty(); }
if (!problem.validation().skipped().isEmpty()) { return Optional.of(Doubt.SKIPPED_VALIDATOR); }
return Optional.of(maker == Supply.Maker.GUESSED_SHAPE ? Doubt.GUESSED_SHAPE : Doubt.EDITED);
  }

  private Departures departures(
      Counterexample example, GuessedSupply supply, Optional<Counterexample> floored) {
    Sizes sizes = supply.withoutFloors().sizesOf(example.input());
    List<String> smaller = sizes.below(supply.samples());
    return new Departures(
        brokenPatterns(example.input(), supply),
        smaller,
        sizes.above(supply.samples()),
        floored.filter(
            other ->
                !smaller.isEmpty()
                    && supply
                        .withoutFloors()
                        .sizesOf(other.input())
                        .below(supply.samples())
                        .isEmpty()));
  }

  /** Those that were dropped on the way to the first guess that the input fits at any size. */
  private List<String> brokenPatterns(String input, GuessedSupply supply) {
    return guesses.stream()
        .filter(
            guess ->
                guess.shape().reaching(Long.MAX_VALUE).fitsApartFromBlanks(new StringReader(input)))
        .findFirst()
        .orElse(supply.guess())
        .dropsOf(guesses.get(0));
  }
}
