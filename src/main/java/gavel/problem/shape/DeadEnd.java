package gavel.problem.shape;

import java.util.OptionalInt;

/** A draw that cannot be completed. */
final class DeadEnd extends Exception {
  private static final long serialVersionUID = 1;

  /** The id of the field with no legal value or length; absent for a repeat or a long input. */
  final transient OptionalInt field;

  DeadEnd(String reason) {
    this(OptionalInt.empty(), reason);
  }

  DeadEnd(Field field, String reason) {
    this(OptionalInt.of(field.id()), reason);
  }

  private DeadEnd(OptionalInt field, String reason) {
    super(reason, null, false, false);
    this.field = field;
  }
}
