package gavel.batch;

/** Hears what a batch is doing. It may be called from several threads. */
@FunctionalInterface
public interface BatchListener {
  /**
   * Something that the teacher should know, such as what gavel had to assume. The text is
   * unescaped.
   */
  void notice(String message);

  /**
   * {@code done} of {@code total} students are graded, and {@code stored} of those needed no run.
   */
  default void progress(int done, int total, int stored) {}

  /** The search for the mistake has ended for {@code done} of {@code total} programs. */
  default void explained(int done, int total) {}
}
