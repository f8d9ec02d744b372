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
 * Limits how many programs run at once, for all callers together. Turns are given in the order of
 * arrival. Work that has a turn must not wait for other work that needs one.
 */
public final class Cores {
  /** Memory that is set aside for gavel itself, its compiler and the system. */
  private static final ByteSize RESERVED = ByteSize.megabytes(512);

  /** All the permits. If n runs of some size fit at once, each takes an nth of them. */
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
    // The default maximum heap is a quarter of the machine's memory. It is checked first, because
    // the bean that knows the total is slow to load.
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

  /** Calls {@link #inTurn} for each item, in parallel. The results are in the items' order. */
  public <T, R> List<R> map(List<T> items, Limits limits, Function<? super T, R> work) {
    return Parallel.map(items, jobs(limits), item -> inTurn(limits, () -> work.apply(item)));
  }

  /**
   * Does work whose time must not suffer from other runs. Two logical cores often share a physical
   * one, so at most half of the cores are kept busy meanwhile.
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
