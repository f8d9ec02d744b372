package gavel.program;

/** A source that has been built. Closing it removes its files. */
public interface Program extends AutoCloseable {
  Source source();

  Runner open(Limits limits);

  /**
   * Starts a fresh process to talk to, as interactive problems need. The request's input is unused.
   */
  LiveRun start(Limits limits, Request request);

  @Override
  void close();
}
