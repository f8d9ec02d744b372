package gavel.run;

/**
 * Makes ever longer pauses between attempts that keep failing, so that little work is done twice.
 */
public final class Backoff {
  private static final int LONGEST_PAUSE = 1024;

  private int pause;
  private int left;

  /** Whether to make no attempt this time. */
  public synchronized boolean skips() {
    if (left == 0) {
      return false;
    }
    left--;
    return true;
  }

  /** A single failure causes no pause, as it may be due to one input or to a busy moment. */
  public synchronized void failed() {
    left = pause;
    pause = Math.min(LONGEST_PAUSE, Math.max(4, 4 * pause));
  }

  public synchronized void succeeded() {
    pause /= 2;
  }
}
