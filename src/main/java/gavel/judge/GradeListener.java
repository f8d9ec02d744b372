package gavel.judge;

/** Hears of one submission's progress, one call at a time. */
public interface GradeListener {
  GradeListener SILENT = new GradeListener() {};

  default void started(String submission, int testCount) {}

  /**
   * {@code done} tests have an outcome so far, and {@code failed} of those that count have failed.
   */
  default void progressed(int done, int failed) {}

  default void ended() {}
}
