package gavel.author.stress;

import gavel.author.stress.GuessedSupply.Reach;
import gavel.judge.PreparedProblem;
import gavel.judge.TestJudge;
import gavel.judge.tools.Inputs;
import gavel.problem.shape.Sizes;
import gavel.problem.shape.guess.Guess;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Hunts through one series of random tests after another, and keeps count of what they covered. */
final class Search {
  /** A series shows something only if one in so many of its inputs is usable. */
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

  /** Whether the other solution was too slow for all that a series drew. */
  private boolean tooSlow;

  Search(PreparedProblem problem, TestJudge judge, Stress.Plan plan, Stress.Listener listener) {
    this.problem = problem;
    this.judge = judge;
    this.plan = plan;
    this.listener = listener;
    maxSize = plan.maxSize();
  }

  /** Shrinks the first failure. */
  HuntResult run(List<Samples> series, Finds finds) {
    long start = System.nanoTime();
    int drawn = 0;
    Optional<GuessedSupply> previous = Optional.empty();
    for (Samples whole : series) {
      Optional<GuessedSupply> guessed = whole.supply().guessed();
      Reach reach = guessed.map(GuessedSupply::reach).orElse(Reach.SAMPLES);
      if ((tooSlow && reach != Reach.SMALLER)
          || (reach == Reach.LARGEST && maxSize < Inputs.LARGEST_SIZE)) {
        continue;
      }
      previous.ifPresent(earlier -> listener.notice(moving(earlier, guessed.orElseThrow())));
      previous = guessed;
      Hunt.Result hunt =
          hunt(
              whole, reach, plan.duration().map(all -> new Deadline(all.dividedBy(series.size()))));
      note(hunt, reach);
      drawn = hunt.drawn();
      if (hunt.stop().orElse(null) instanceof Hunt.Stop.Failure failure) {
        return result(drawn, start).with(finds.ofRandom(failure, limited(whole)));
      }
    }
    return result(drawn, start);
  }

  private Samples limited(Samples whole) {
    return maxSize < plan.maxSize() ? whole.upTo(maxSize) : whole;
  }

  private Hunt.Result hunt(Samples whole, Reach reach, Optional<Deadline> deadline) {
    int count =
        reach == Reach.LARGEST || reach == Reach.SMALLER
            ? Math.max(Math.min(plan.count(), Samples.CLIMB), plan.count() / FEWER_AT_THE_ENDS)
            : plan.count();
    while (true) {
      Hunt.Result hunt =
          new Hunt(problem, limited(whole), judge, listener).run(count, deadline, plan.jobs());
      covered = covered.plus(hunt.passed());
      if (!(hunt.stop().orElse(null) instanceof Hunt.Stop.TooLarge large)) {
        return hunt;
      }
      if (reach == Reach.LARGEST) {
        listener.notice("growing no further, as " + large.why());
        return hunt;
      }
      maxSize = large.safeSize();
      listener.notice(
          "at size %s, %s; starting again with --max-size %s"
              .formatted(large.size(), large.why(), maxSize));
    }
  }

  private void note(Hunt.Result hunt, Reach reach) {
    runs += hunt.runs();
    unusable += hunt.drawn() - hunt.runs();
    lastObjection = hunt.lastObjection().orElse(lastObjection);
    if (hunt.stop().orElse(null) instanceof Hunt.Stop.Hopeless hopeless) {
      tooSlow |= hopeless.tooSlow();
      listener.notice("too few of these inputs are of use to go on: " + hopeless.why());
    } else if (reach != Reach.SMALLER || tooSlow) {
      // Inputs with next to nothing in them are often legal by any guess, so they prove no guess.
      showsSomething |= (long) hunt.runs() * DRAWN_PER_USABLE >= hunt.drawn();
    }
  }

  private HuntResult result(int drawn, long start) {
    Optional<String> shortfall =
        Optional.of(
                "only %s of %s random inputs were of use, too few to show anything; the last time, %s"
                    .formatted(runs, runs + unusable, lastObjection))
            .filter(any -> !showsSomething);
    return new HuntResult(
        runs,
        drawn,
        maxSize,
        Duration.ofNanos(System.nanoTime() - start),
        new HuntResult.Coverage(covered, unusable, shortfall),
        Optional.empty());
  }

  private static String moving(GuessedSupply from, GuessedSupply to) {
    Guess next = to.guess();
    List<String> dropped = next.dropsOf(from.guess());
    String how;
    if (to.reach() == Reach.SMALLER && from.reach() != Reach.SMALLER) { how = "with inputs smaller than the tests";
} else if (to.reach() == Reach.SMALLER) {
how = "with inputs smaller than the tests, and " + (dropped.isEmpty() ? "with wider bounds" : "without these patterns: " + String.join("; ", dropped));
    } else if (next.text().equals(from.guess().text())) {
      how = "with sizes up to " + to.reach().ceiling;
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
