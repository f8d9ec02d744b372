package gavel.judge.result;

/** How near a test came to passing the other way, on time. */
public enum Margin {
  CLEAR,
  /**
   * Its answer was right, and came just too late. It has yet to be tried with nothing else running.
   */
  JUST_OVER,
  /** It was just over, and its verdict is now final, whichever it is. */
  CLOSE_CALL
}
