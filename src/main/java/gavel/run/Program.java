package gavel.run;

import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.source.BuildInput;
import gavel.source.Source;
import java.util.Optional;

/** A source that has been built. Closing it removes its files. */
public interface Program extends AutoCloseable {
  BuildInput input();

  default Source source() {
    return input().source();
  }

  Runner open(Limits limits);

  /** Runs it with no input, in a process of its own. */
  default Run runOnce(Limits limits) {
    try (Runner runner = open(limits)) {
      return runner.runFresh(Request.of(Data.EMPTY));
    }
  }

  /**
   * Code that unit tests call is built even if it has no main, or its driver does not compile. This
   * is the error to give if it is then run as a program.
   */
  default Optional<Build.Failed> whyItCannotStart() {
    return Optional.empty();
  }

  /** What the compiler said of a {@link Recipe} that it built. */
  default String warnings() {
    return "";
  }

  /** Joins it with unit tests in its own language. */
  UnitTests withTests(TestCode tests);

  /**
   * The imports that are neither installed nor among its files, such as "the module numpy". Ask
   * only after a failed run, as finding out starts processes.
   */
  default Optional<String> missingModules(Ending ending) {
    return Optional.empty();
  }

  @Override
  void close();
}
