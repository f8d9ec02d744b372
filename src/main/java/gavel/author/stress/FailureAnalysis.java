package gavel.author.stress;

import gavel.author.stress.SearchResult.ConfirmedFailure;
import gavel.author.stress.SearchResult.Differences;
import gavel.author.stress.SearchResult.Doubt;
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
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Shrinks a failure, and works out how far it can be trusted.
 *
 * @param guesses from the narrowest to the loosest
 */
record FailureAnalysis(
    PreparedProblem problem,
    TestJudge judge,
    Stress.Plan plan,
    Stress.Listener listener,
    List<Guess> guesses) {
  /** The largest size of the random inputs that are tried in place of a stored test. */
  private static final int SIZE_OF_OTHER_INPUTS = 40;

  ConfirmedFailure ofRandom(SearchPass.Stop.Failure failure, RandomTests tests) {
    return shrunk(failure, Optional.of(tests), false);
  }

  /** For an input that is known to be legal: a stored test, or the user's own file. */
  ConfirmedFailure ofGiven(Counterexample example, Optional<RandomTests> tests) {
    return shrunk(
        new SearchPass.Stop.Failure(example, SIZE_OF_OTHER_INPUTS, Duration.ZERO), tests, true);
  }

  ConfirmedFailure asItStands(Counterexample example) {
    return new ConfirmedFailure(
        example,
        example.input().length(),
        SearchResult.Shrinking.NOT_TRIED,
        doubtsOfAStoredAnswer(problem, example.verdict()),
        Differences.NONE);
  }

  /**
   * A wrong answer is in doubt unless the problem has a reference or a checker program. Without
   * either, nothing shows that its author considered other right answers.
   */
  static List<Doubt> doubtsOfAStoredAnswer(PreparedProblem problem, Verdict verdict) {
    return verdict == Verdict.WA
            && problem.problem().reference().isEmpty()
            && !problem.problem().isInteractive()
            && !(problem.problem().rules().checking() instanceof Checking.Programs)
        ? List.of(Doubt.OTHER_ANSWERS)
        : List.of();
  }

  /**
   * Unless validators check it, an input is first shrunk only to the sizes of the samples, which
   * are known to be legal, and then further.
   */
  private ConfirmedFailure shrunk(
      SearchPass.Stop.Failure first, Optional<RandomTests> tests, boolean isGiven) {
    Deadline deadline = new Deadline(plan.shrinkingTime());
    Optional<GuessedInputs> guessed = tests.map(RandomTests::source).flatMap(InputSource::guessed);
    Optional<Counterexample> atSampleSize =
        guessed
            .filter(any -> !problem.validation().runsAllValidators())
            .map(any -> shrink(first, tests, deadline).example());
    FailureShrinker.Result smallest =
        shrink(
            new SearchPass.Stop.Failure(
                atSampleSize.orElse(first.example()), first.size(), first.answerTime()),
            guessed.map(one -> tests.orElseThrow().from(one.belowTheSamplesToo())).or(() -> tests),
            deadline);
    Counterexample example = smallest.example();
    boolean isAsGiven = isGiven && example.input().equals(first.example().input());
    List<Doubt> doubts = new ArrayList<>();
    if (!isAsGiven) {
      legality(tests.map(RandomTests::source), smallest.edited()).ifPresent(doubts::add);
    }
    // A regular expression accepts more than the reference's output, but a random test has
    // only that output.
    doubts.addAll(
        example.verdict() == Verdict.WA
                && problem.problem().rules().checking() instanceof Checking.Regex
            ? List.of(Doubt.OTHER_ANSWERS)
            : doubtsOfAStoredAnswer(problem, example.verdict()));
    return new ConfirmedFailure(
        example,
        first.example().input().length(),
        smallest.shrinking(),
        doubts,
        guessed
            .filter(any -> !isAsGiven)
            .map(source -> differences(example, source, atSampleSize))
            .orElse(Differences.NONE));
  }

  private FailureShrinker.Result shrink(
      SearchPass.Stop.Failure failure, Optional<RandomTests> tests, Deadline deadline) {
    return new FailureShrinker(problem, judge, plan, listener, failure, deadline).shrink(tests);
  }

  private Optional<Doubt> legality(Optional<InputSource> source, boolean edited) {
    InputSource.Kind kind = source.map(InputSource::kind).orElse(InputSource.Kind.GENERATOR);
    if (problem.validation().runsAllValidators() || kind == InputSource.Kind.DECLARED_SHAPE) {
      return Optional.empty();
    }
    if (kind == InputSource.Kind.GENERATOR && (!edited || problem.problem().shape().isPresent())) {
      return Optional.empty();
    }
    if (!problem.validation().skipped().isEmpty()) {
      return Optional.of(Doubt.SKIPPED_VALIDATOR);
    }
    return Optional.of(kind == InputSource.Kind.GUESSED_SHAPE ? Doubt.GUESSED_SHAPE : Doubt.EDITED);
  }

  private Differences differences(
      Counterexample example, GuessedInputs source, Optional<Counterexample> atSampleSize) {
    Function<Counterexample, Sizes> sizes = one -> source.atAnySize().sizesOf(one.input());
    Predicate<Counterexample> isSmaller =
        one -> !sizes.apply(one).below(source.samples()).isEmpty();
    return new Differences(
        brokenPatterns(example.input(), source),
        sizes.apply(example).below(source.samples()),
        sizes.apply(example).above(source.samples()),
        atSampleSize.filter(other -> isSmaller.test(example) && !isSmaller.test(other)));
  }

  /**
   * The patterns of the narrowest guess that the input may lack, judged by the first guess that it
   * fits.
   */
  private List<String> brokenPatterns(String input, GuessedInputs source) {
    return guesses.stream()
        .filter(
            guess ->
                guess.shape().reaching(Long.MAX_VALUE).fitsApartFromBlanks(new StringReader(input)))
        .findFirst()
        .orElse(source.guess())
        .dropsOf(guesses.get(0));
  }
}
