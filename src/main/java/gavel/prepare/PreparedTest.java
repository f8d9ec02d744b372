package gavel.prepare;

import gavel.checker.Checker;
import gavel.checker.Interactor;
import gavel.problem.Group;
import gavel.store.Data;
import gavel.store.Key;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A test with all that is needed to judge it. Its name is unique within its problem.
 *
 * @param interactor if there is one, it decides, and programs do not see the input
 * @param key covers the input, the answer and the checker; it is computed when first asked for
 */
public record PreparedTest(
    String name,
    Group group,
    Data input,
    Data answer,
    Checker checker,
    Optional<Interactor> interactor,
    Supplier<Key> key) {
  /** A test that is not interactive. */
  public PreparedTest(
      String name, Group group, Data input, Data answer, Checker checker, Supplier<Key> key) {
    this(name, group, input, answer, checker, Optional.empty(), key);
  }
}
