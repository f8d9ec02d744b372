package gavel.program;

import gavel.language.Source;

/** A source that has been built. Closing it removes its files. */
public interface Program extends AutoCloseable {
  Source source();

  Runner open(Limits limits);

  @Override
  void close();
}
