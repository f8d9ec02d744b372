package gavel.run;

/** Spaces out attempts that keep failing, so that a slow program's runs are not all made twice. */
public final class Backoff {
  private static final int LONGEST_PAUSE = 1024;

  private int pause;
  private int left;

  /** Whether to let this run pass without an attempt. */
  public synchronized boolean skips() {
    if (left == 0) {
      return false;
    }
    left--;
    return true;
  }

  /**
   * One failure alone costs no pause: it may have been that input's, or a hiccup of the machine's.
   */
  public synchronized void failed() {
    left = pause;
    pause = Math.min(LONGEST_PAUSE, Math.max(4, 4 * pause));
  }

  public synchronized void succeeded() {
    pause /= 2;
  }
}
