package gavel.author.stress;

import java.time.Duration;

/** The end of a time that starts now. */
final class Deadline {
  private final long end;

  Deadline(Duration allowed) {
    end = System.nanoTime() + allowed.toNanos();
  }

  boolean hasPassed() {
    return System.nanoTime() - end >= 0;
  }
}
