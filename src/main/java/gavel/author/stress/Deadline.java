package gavel.author.stress;

import java.time.Duration;

/** A point in time, a given duration from now. */
final class Deadline {
  private final long end;

  Deadline(Duration allowed) {
    end = System.nanoTime() + allowed.toNanos();
  }

  boolean hasPassed() {
    return System.nanoTime() - end >= 0;
  }
}
