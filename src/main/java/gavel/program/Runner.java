package gavel.program;

/** Runs one program on inputs. Safe to call from several threads at once. */
public interface Runner extends AutoCloseable {
  /**
   * Anything abnormal, and any run near a limit, has been decided in a fresh process.
   *
   * @throws JudgeException if the machine, not the program, is at fault
   */
  Run run(Request request);

  @Override
  void close();
}
