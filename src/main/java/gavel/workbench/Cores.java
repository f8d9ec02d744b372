package gavel.workbench;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/** Lets one run have the machine to itself, as far as this command is concerned. */
public final class Cores {
  private final ReadWriteLock lock = new ReentrantReadWriteLock(true);

  public <T> T shared(Supplier<T> work) {
    return holding(lock.readLock(), work);
  }

  /** Waits until all shared work has ended. It must not be called from within such work. */
  public <T> T alone(Supplier<T> work) {
    return holding(lock.writeLock(), work);
  }

  private static <T> T holding(Lock held, Supplier<T> work) {
    held.lock();
    try {
      return work.get();
    } finally {
      held.unlock();
    }
  }
}
