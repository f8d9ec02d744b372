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
  /** A filter from input to output. */
  public static final Invocation PLAIN = new Invocation(List.of(), List.of(), List.of(), 0, true);

  /** With no content, that is the reference's; with no reference either, any will do. */
  public record Creation(String name, Optional<Data> content) {}

  public Invocation {
    arguments = List.copyOf(arguments);
    given = List.copyOf(given);
    creates = List.copyOf(creates);
  }

  public Invocation creating(List<Creation> others) {
    return new Invocation(arguments, given, others, exitCode, checksOutput);
  }

  /** Covers what the program is given. */
  public Key key() {
    return Key.of(Key.of(arguments).hex(), SourceFile.key(given).hex(), Integer.toString(exitCode));
  }
}
