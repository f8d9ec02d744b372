package gavel.author.stress;

import gavel.author.stress.GuessedInputs.Stage;
import gavel.judge.PreparedProblem;
import gavel.judge.TestJudge;
import gavel.judge.tools.Inputs;
import gavel.problem.shape.Sizes;
import gavel.problem.shape.guess.Guess;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Searches one series of random tests after another, and keeps count of what they covered. */
final class Search {
  /** A series counts as evidence only if at least one in so many of its inputs is usable. */
  private static final int DRAWN_PER_USABLE = 4;

  /** The largest and the smallest sizes get this many times fewer inputs than the others. */
  private static final int FEWER_AT_THE_ENDS = 5;

  private final PreparedProblem problem;
  private final TestJudge judge;
  private final Stress.Plan plan;
  private final Stress.Listener listener;
  private int runs;
  private int unusable;
  private int maxSize;
  private Sizes covered = Sizes.NONE;
  private String lastObjection = "";
  private boolean showsSomething;

  /** Whether the reference was too slow for a whole series. */
  private boolean tooSlow;

  Search(PreparedProblem problem, TestJudge judge, Stress.Plan plan, Stress.Listener listener) {
    this.problem = problem;
    this.judge = judge;
    this.plan = plan;
    this.listener = listener;
    maxSize = plan.maxSize();
  }

  /** Stops at the first failure, and shrinks it. */
  SearchResult run(List<RandomTests> series, FailureAnalysis analysis) {
    long start = System.nanoTime();
    int drawn = 0;
    Optional<GuessedInputs> previous = Optional.empty();
    for (RandomTests whole : series) {
      Optional<GuessedInputs> guessed = whole.source().guessed();
      Stage stage = guessed.map(GuessedInputs::stage).orElse(Stage.SAMPLES);
      if ((tooSlow && stage != Stage.SMALLER)
          || (stage == Stage.LARGEST && maxSize < Inputs.LARGEST_SIZE)) {
        continue;
      }
      previous.ifPresent(earlier -> listener.notice(moving(earlier, guessed.orElseThrow())));
      previous = guessed;
      SearchPass.Result pass =
          pass(
              whole, stage, plan.duration().map(all -> new Deadline(all.dividedBy(series.size()))));
      note(pass, stage);
      drawn = pass.drawn();
      if (pass.stop().orElse(null) instanceof SearchPass.Stop.Failure failure) {
        return result(drawn, start).with(analysis.ofRandom(failure, limited(whole)));
      }
      // The first series is the one most likely to be legal, so the others would do no better.
      if (whole.equals(series.get(0))
          && !tooSlow
          && pass.stop().orElse(null) instanceof SearchPass.Stop.GaveUp) {
        break;
      }
    }
    return result(drawn, start);
  }

  private RandomTests limited(RandomTests whole) {
    return maxSize < plan.maxSize() ? whole.upTo(maxSize) : whole;
  }

  private SearchPass.Result pass(RandomTests whole, Stage stage, Optional<Deadline> deadline) {
    int count =
        stage == Stage.LARGEST || stage == Stage.SMALLER
            ? Math.max(
                Math.min(plan.count(), RandomTests.SIZE_CYCLE), plan.count() / FEWER_AT_THE_ENDS)
            : plan.count();
    while (true) {
      SearchPass.Result pass =
          new SearchPass(problem, limited(whole), judge, listener)
              .run(count, deadline, plan.jobs());
      covered = covered.plus(pass.passed());
      if (!(pass.stop().orElse(null) instanceof SearchPass.Stop.TooLarge large)) {
        return pass;
      }
      if (stage == Stage.LARGEST) {
        listener.notice("growing no further, as " + large.why());
        return pass;
      }
      maxSize = large.safeSize();
      listener.notice(
          "at size %s, %s; starting again with --max-size %s"
              .formatted(large.size(), large.why(), maxSize));
    }
  }

  private void note(SearchPass.Result pass, Stage stage) {
    runs += pass.runs();
    unusable += pass.drawn() - pass.runs();
    lastObjection = pass.lastObjection().orElse(lastObjection);
    if (pass.stop().orElse(null) instanceof SearchPass.Stop.GaveUp gaveUp) {
      tooSlow |= gaveUp.tooSlow();
      listener.notice("too few of these inputs are usable to go on: " + gaveUp.why());
    } else if (stage != Stage.SMALLER || tooSlow) {
      // Tiny inputs are legal under almost any guess, so they do not show that a guess is
      // usable.
      showsSomething |= (long) pass.runs() * DRAWN_PER_USABLE >= pass.drawn();
    }
  }

  private SearchResult result(int drawn, long start) {
    Optional<String> shortfall =
        Optional.of(
                "only %s of %s random inputs were usable, too few to show anything; the last time, %s"
                    .formatted(runs, runs + unusable, lastObjection))
            .filter(any -> !showsSomething);
    return new SearchResult(
        runs,
        drawn,
        maxSize,
        Duration.ofNanos(System.nanoTime() - start),
        new SearchResult.Coverage(covered, unusable, shortfall),
        Optional.empty());
  }

  private static String moving(GuessedInputs from, GuessedInputs to) {
    Guess next = to.guess();
    List<String> dropped = next.dropsOf(from.guess());
    String how;
    if (to.stage() == Stage.SMALLER && from.stage() != Stage.SMALLER) {
      how = "with inputs smaller than the tests";
    } else if (to.stage() == Stage.SMALLER) {
      how =
          "with inputs smaller than the tests, and "
              + (dropped.isEmpty()
                  ? "with wider bounds"
                  : "without these patterns: " + String.join("; ", dropped));
    } else if (next.text().equals(from.guess().text())) {
      how = "with sizes up to " + to.stage().ceiling;
    } else {
      how =
          (dropped.isEmpty()
                  ? "with wider bounds"
                  : "without what may be chance in the tests: " + String.join("; ", dropped))
              + "\n"
              + next.text();
    }
    return "nothing failed; searching again " + how;
  }
}
