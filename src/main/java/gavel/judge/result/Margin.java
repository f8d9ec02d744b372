package gavel.judge.result;

/** Whether a test ended close to its time limit. */
public enum Margin {
  CLEAR,
  /**
   * Its answer was right, and came just too late. It has yet to be retried on a quieter machine.
   */
  JUST_OVER,
  /** It was just over, and its verdict is now final, whichever it is. */
  CLOSE_CALL
}
