package gavel.program;

import gavel.language.Source;

/** Turns the sources of one language into programs. Safe to call from several threads. */
public interface Builder {
  /**
   * Compiles, or takes the build from the cache.
   *
   * @throws JudgeException if the machine, not the source, is at fault
   */
  Build build(Source source);

  /** Waits for what it is making for later commands. */
  default void finish() {}

  /** Changes whenever the toolchain does. */
  String identity();

  /** For people: the toolchain's version and place. May run it to ask. */
  String describe();
}
