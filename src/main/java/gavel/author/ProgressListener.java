package gavel.author;

import gavel.base.Parallel;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Is told how much of a step is done, from several threads. */
@FunctionalInterface
public interface ProgressListener {
  void count(long done, long total, String what);

  /** As {@link Parallel#map}, counting the items as they finish. */
  default <T, R> List<R> map(List<T> items, int jobs, String what, Function<T, R> work) {
    AtomicInteger done = new AtomicInteger();
    return Parallel.map(
        items,
        jobs,
        item -> {
          R result = work.apply(item);
          count(done.incrementAndGet(), items.size(), what);
          return result;
        });
  }
}
