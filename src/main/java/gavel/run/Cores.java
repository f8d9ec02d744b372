package gavel.run;

import com.sun.management.OperatingSystemMXBean;
import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.Parallel;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The one limit on how many programs run at once, which all callers share. Work takes its turn in
 * the order of arrival. Work that has a turn must not wait for other work that needs one.
 */
public final class Cores {
  /** For gavel itself, its compiler and the system. */
  private static final ByteSize RESERVED = ByteSize.megabytes(512);

  /** A run of which n fit at once takes an nth of these permits. */
  private static final int WHOLE = 1 << 30;

  private final int count;
  private final OptionalInt chosenJobs;
  private final Semaphore permits = new Semaphore(WHOLE, true);

  /** {@code chosenJobs} is the user's --jobs. */
  public Cores(int count, OptionalInt chosenJobs) {
    this.count = count;
    this.chosenJobs = chosenJobs;
  }

  /** How many programs run at once if memory is no obstacle. */
  public int jobs() {
    return chosenJobs.orElse(count);
  }

  /** The user's --jobs, else as many runs under these limits as the cores and the memory allow. */
  public int jobs(Limits limits) {
    long each = JvmMemory.ofProcess(limits.memory(), Limits.DEFAULT_STACK).bytes();
    // By default the heap may take a quarter of the memory. That is known at once, and the bean
    // that knows the total is slow to load.
    if (chosenJobs.isPresent()
        || count * each + RESERVED.bytes() <= Runtime.getRuntime().maxMemory()) {
      return jobs();
    }
    long memory =
        ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize();
    return (int) Math.max(1, Math.min(count, (memory - RESERVED.bytes()) / each));
  }

  /** Waits for a turn, and does work that runs one program at a time under these limits. */
  public <T> T inTurn(Limits limits, Supplier<T> work) {
    return holding(WHOLE / jobs(limits), work);
  }

  /** Does such work for each item, side by side. The results are in the items' order. */
  public <T, R> List<R> map(List<T> items, Limits limits, Function<? super T, R> work) {
    return Parallel.map(items, jobs(limits), item -> inTurn(limits, () -> work.apply(item)));
  }

  /**
   * For a run whose time must not suffer from its neighbours. Two logical cores often share a
   * physical one, so with this run at most half of them are busy. Other work goes on within that.
   */
  public <T> T quietly(Limits limits, Supplier<T> work) {
    int others = Math.min(jobs(), (count + 1) / 2) - 1;
    return holding(Math.max(WHOLE / jobs(limits), WHOLE - others * (WHOLE / jobs())), work);
  }

  private <T> T holding(int share, Supplier<T> work) {
    permits.acquireUninterruptibly(share);
    try {
      return work.get();
    } finally {
      permits.release(share);
    }
  }
}
