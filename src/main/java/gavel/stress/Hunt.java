package gavel.stress;

import gavel.core.Parallel;
import gavel.judge.TestJudge;
import gavel.prepare.PreparedProblem;
import gavel.prepare.PreparedTest;
import gavel.program.Program;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Runs a program on random tests until one fails. The result does not depend on {@code jobs}. */
public record Hunt(PreparedProblem problem, Samples samples, int jobs, Listener listener) {
  /** Hears of progress, from several threads. */
  public interface Listener {
    Listener SILENT = new Listener() {};

    default void passed(int runs) {}

    default void shrunkTo(Counterexample best) {}
  }

  /** Stops after {@code count} tests, or when the {@code duration} is over. */
  public HuntResult run(Program program, int count, Optional<Duration> duration) {
    try (TestJudge judge = new TestJudge(problem, program, false)) {
      long start = System.nanoTime();
      Search search = new Search(judge, count, duration.map(Deadline::new));
      Parallel.map(Collections.nCopies(jobs, search), jobs, Search::work);
      Duration spent = Duration.ofNanos(System.nanoTime() - start);

      Map.Entry<Integer, Supplier<Counterexample>> first = search.failures.firstEntry();
      if (first == null) {
        return new HuntResult(search.passed.get(), spent, Optional.empty());
      }
      HuntResult.Find find =
          new Minimiser(this, judge, first.getValue().get())
              .minimise(samples.sizeAt(first.getKey()));
      return new HuntResult(first.getKey() + 1, spent, Optional.of(find));
    }
  }

  /** Workers take tests in order, and finish those they took, so the earliest failure is found. */
  private final class Search {
    private final TestJudge judge;
    private final int count;
    private final Optional<Deadline> deadline;
    private final AtomicLong next = new AtomicLong();
    private final AtomicInteger passed = new AtomicInteger();

    /** A judge error waits here too, because an earlier test's failure would outrank it. */
    private final ConcurrentSkipListMap<Integer, Supplier<Counterexample>> failures =
        new ConcurrentSkipListMap<>();

    Search(TestJudge judge, int count, Optional<Deadline> deadline) {
      this.judge = judge;
      this.count = count;
      this.deadline = deadline;
    }

    Search work() {
      while (failures.isEmpty() && !isOutOfTime()) {
        long index = next.getAndIncrement();
        if (index >= count) {
          break;
        }
        attempt((int) index);
      }
      return this;
    }

    /** Passing no test at all must not look like success, however short the time. */
    private boolean isOutOfTime() {
      return next.get() > 0 && deadline.filter(Deadline::hasPassed).isPresent();
    }

    private void attempt(int index) {
      try {
        PreparedTest test = problem.workbench().cores().shared(() -> samples.at(index));
        Counterexample.of(test, judge::decide)
            .ifPresentOrElse(
                failure -> failures.put(index, () -> failure),
                () -> listener.passed(passed.incrementAndGet()));
      } catch (RuntimeException e) {
        failures.put(
            index,
            () -> {
              throw e;
            });
      }
    }
  }
}
