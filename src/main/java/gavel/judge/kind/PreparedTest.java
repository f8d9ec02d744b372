package gavel.judge.kind;

import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.problem.Group;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A test with all that is needed to judge it. Its name is unique within its problem.
 *
 * @param hint what the problem's author tells a student who fails it
 * @param key a digest of all that decides its outcome; it is computed when first asked for
 * @param contentKey the same without the toolchains of the problem's programs, so it is equal on
 *     every machine
 */
public record PreparedTest(
    String name,
    Group group,
    Data input,
    Data answer,
    Check check,
    Optional<String> hint,
    Supplier<Key> key,
    Supplier<Key> contentKey) {
  /** For a test that runs none of the problem's own programs. */
  public PreparedTest(
      String name,
      Group group,
      Data input,
      Data answer,
      Check check,
      Optional<String> hint,
      Supplier<Key> key) {
    this(name, group, input, answer, check, hint, key, key);
  }

  public PreparedTest withCheck(Check other) {
    return new PreparedTest(name, group, input, answer, other, hint, key, contentKey);
  }
}
