package gavel.problem;

import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.source.SourceFile;
import java.util.List;
import java.util.Optional;

/**
 * How a test starts a program, and what it asks of it besides an output.
 *
 * @param given files for its working folder
 * @param creates the files that it must leave there
 * @param checksOutput whether there is an answer for what it prints
 */
public record Invocation(
    List<String> arguments,
    List<SourceFile> given,
    List<Creation> creates,
    int exitCode,
    boolean checksOutput) {
  /** The usual way: the program reads an input and prints an output. */
  public static final Invocation PLAIN = new Invocation(List.of(), List.of(), List.of(), 0, true);

  /**
   * A file that the program must create. If no content is given, it must match the reference's
   * file; without a reference, any content is accepted.
   */
  public record Creation(String name, Optional<Data> content) {}

  public Invocation {
    arguments = List.copyOf(arguments);
    given = List.copyOf(given);
    creates = List.copyOf(creates);
  }

  public Invocation creating(List<Creation> others) {
    return new Invocation(arguments, given, others, exitCode, checksOutput);
  }

  /** A cache key for the arguments, the given files and the exit code. */
  public Key key() {
    return Key.of(Key.of(arguments).hex(), SourceFile.key(given).hex(), Integer.toString(exitCode));
  }
}
