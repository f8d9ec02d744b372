package gavel.prepare;

import gavel.problem.Group;
import gavel.store.Data;
import gavel.store.Key;
import java.util.function.Supplier;

/**
 * A test with all that is needed to judge it. Its name is unique within its problem.
 *
 * @param key covers the input, the answer and the checker; it is computed when first asked for
 */
public record PreparedTest(
    String name, Group group, Data input, Data answer, TestKind kind, Supplier<Key> key) {
  public PreparedTest withKind(TestKind other) {
    return new PreparedTest(name, group, input, answer, other, key);
  }
}
