package gavel.judge.tools;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * Says once, and early, when most of the inputs that are drawn are turned down. Safe to call from
 * several threads.
 */
public final class Refusals {
  private static final int ENOUGH_TO_TELL = 20;
  private static final double MOST = 0.75;

  private final Consumer<String> notices;
  private long drawn;
  private long refused;
  private boolean told;

  Refusals(Consumer<String> notices) {
    this.notices = notices;
  }

  /** Counts one input, with the reason why it is of no use, if there is one. */
  public synchronized void count(Optional<String> objection) {
    drawn++;
    refused += objection.isPresent() ? 1 : 0;
    if (!told && objection.isPresent() && drawn >= ENOUGH_TO_TELL && refused > MOST * drawn) {
      told = true;
      notices.accept(
          refused
              + " of the first "
              + drawn
              + " random inputs were turned down, so a closer shape or a generator would do better; the last time, "
              + objection.get());
    }
  }
}
