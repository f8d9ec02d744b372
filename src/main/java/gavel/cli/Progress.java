package gavel.cli;

import gavel.base.SafeText;
import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * Progress on standard error: one line that redraws itself on a terminal, and a plain line now and
 * then in a pipe. Safe to call from several threads. Close it before printing anything else.
 */
final class Progress implements AutoCloseable {
  private static final Duration LIVE_INTERVAL = Duration.ofMillis(80);
  private static final Duration PLAIN_INTERVAL = Duration.ofSeconds(5);
  private static final Duration ENOUGH_TO_ESTIMATE = Duration.ofSeconds(2);
  private static final int BAR_CELLS = 16;
  // Wrapping is off while the line is drawn: a wrapped line could not be redrawn.
  private static final String DRAW = "\r\033[K\033[?7l%s\033[?7h";
  private static final String ERASE = "\r\033[K";

  private final Console console;
  private final LongSupplier nanoTime;
  private long firstCounted;
  private long doneAtFirst;
  private long lastShown;
  private boolean drawn;

  Progress(Console console) {
    this(console, System::nanoTime);
  }

  Progress(Console console, LongSupplier nanoTime) {
    this.console = console;
    this.nanoTime = nanoTime;
    lastShown = nanoTime.getAsLong();
  }

  /** Such as "12/40 tests, 3 failed, about 20 s left", where {@code what} is "tests, 3 failed". */
  synchronized void count(long done, long total, String what) {
    // The pace is taken from the first item on: what came before it was mostly starting up.
    if (doneAtFirst == 0 || done <= doneAtFirst) {
      firstCounted = nanoTime.getAsLong();
      doneAtFirst = done;
    }
    Duration spent = Duration.ofNanos(nanoTime.getAsLong() - firstCounted);
    int filled = (int) (BAR_CELLS * Math.min(done, total) / Math.max(1, total));
    String bar =
        console.live() ? "[" + "#".repeat(filled) + ".".repeat(BAR_CELLS - filled) + "] " : "";
    boolean estimable =
        done > doneAtFirst && done < total && spent.compareTo(ENOUGH_TO_ESTIMATE) >= 0;
    String left =
        estimable
            ? ", about "
                + rounded(spent.dividedBy(done - doneAtFirst).multipliedBy(total - done))
                + " left"
            : "";
    show(bar + done + "/" + total + " " + what + left);
  }

  /** Shows a line. One that follows another too soon is dropped, so it is cheap to call often. */
  synchronized void show(String text) {
    long now = nanoTime.getAsLong();
    if (console.live() && (!drawn || now - lastShown >= LIVE_INTERVAL.toNanos())) {
      console.err().print(DRAW.replace("%s", SafeText.escapeLine(text)));
      console.err().flush();
      drawn = true;
      lastShown = now;
    } else if (!console.live() && now - lastShown >= PLAIN_INTERVAL.toNanos()) {
      console.notice(SafeText.escapeLine(text));
      lastShown = now;
    }
  }

  /** Erases the line. It comes back with the next update. */
  @Override
  public synchronized void close() {
    if (drawn) {
      console.err().print(ERASE);
      console.err().flush();
      drawn = false;
    }
  }

  private static String rounded(Duration left) {
    long seconds = left.toSeconds() + 1;
    return seconds < 90 ? seconds + " s" : (seconds + 30) / 60 + " min";
  }
}
