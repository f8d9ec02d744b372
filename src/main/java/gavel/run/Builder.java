package gavel.run;

import gavel.base.Cancellation;
import gavel.base.JudgeException;
import gavel.source.BuildInput;
import gavel.source.Source;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns the sources of one language into programs. Safe to call from several threads. */
public interface Builder {
  /**
   * Compiles, or takes the build from the cache. Cancelling the job ends the program's processes.
   *
   * @throws JudgeException if the machine, not the source, is at fault
   */
  Build build(BuildInput input, Cancellation job);

  /**
   * The files that the language's compiler would write, with no option and no message, if a warm
   * one can tell.
   */
  default Optional<Map<String, byte[]>> compileWarm(Source source) {
    return Optional.empty();
  }

  /**
   * Gives {@code work} a slower version of the program, which notes where it is while it runs. It
   * has the same sandbox as any other. Returns the notes of the last process that {@code work}
   * started, or none if the language has no such version.
   */
  Samples sample(BuildInput input, Cancellation job, Consumer<Program> work);

  /** Waits for background work that is filling the cache. */
  default void finish() {}

  /** Changes whenever the toolchain does. */
  String identity();

  /** For people: the toolchain's version and place. May run it to ask. */
  String describe();

  /** Asks the toolchain what the first build would have to ask. */
  default void warmUp() {}
}
