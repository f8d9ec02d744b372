package gavel.prepare;

import gavel.problem.Group;
import gavel.problem.Invocation;
import gavel.store.Data;
import gavel.store.Key;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A test with all that is needed to judge it. Its name is unique within its problem.
 *
 * @param hint its author's, for whoever fails it
 * @param key covers all that decides its outcome; it is computed when first asked for
 * @param contentKey the same without the toolchains of the problem's programs, so it is equal on
 *     every machine
 */
public record PreparedTest(
    String name,
    Group group,
    Data input,
    Data answer,
    TestKind kind,
    Optional<String> hint,
    Supplier<Key> key,
    Supplier<Key> contentKey) {
  /** For a test that runs none of the problem's own programs. */
  public PreparedTest(
      String name,
      Group group,
      Data input,
      Data answer,
      TestKind kind,
      Optional<String> hint,
      Supplier<Key> key) {
    this(name, group, input, answer, kind, hint, key, key);
  }

  public PreparedTest withKind(TestKind other) {
    return new PreparedTest(name, group, input, answer, other, hint, key, contentKey);
  }

  /** Whether it starts the program, rather than call on its code. */
  public boolean startsTheProgram() {
    return kind instanceof TestKind.Streams || kind instanceof TestKind.Dialogue;
  }

  /** Whether another input would make another such test. */
  public boolean hasOnlyAnInput() {
    return kind instanceof TestKind.Dialogue
        || (kind instanceof TestKind.Streams streams
            && streams.invocation().equals(Invocation.PLAIN));
  }
}
