package gavel.run;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.source.BuildInput;
import gavel.source.Source;
import gavel.source.SourceFile;
import java.util.List;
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
   * Code that JUnit tests call is built even if it has no main, or its driver does not compile.
   * This is the error to give if it is then run as a program.
   */
  default Optional<Build.Failed> whyItCannotStart() {
    return Optional.empty();
  }

  /** Compiles JUnit tests against the program. A file with errors does not hold up the others. */
  default UnitTests compile(List<SourceFile> tests) {
    throw new JudgeException(
        "JUnit tests need Java, but " + source().name() + " is " + source().language().name());
  }

  /**
   * Something in its code that could tamper with a test in the same process, such as
   * "sun.misc.Unsafe at Stack.java:7".
   */
  default Optional<String> suspicion() {
    return Optional.empty();
  }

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
