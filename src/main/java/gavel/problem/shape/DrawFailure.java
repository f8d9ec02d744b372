package gavel.problem.shape;

import java.util.OptionalInt;

/** An attempt to draw an input reached a field with no legal value. */
final class DrawFailure extends Exception {
  private static final long serialVersionUID = 1;

  /** The id of the field with no legal value or length; absent for a repeat or a long input. */
  final transient OptionalInt field;

  DrawFailure(String reason) {
    this(OptionalInt.empty(), reason);
  }

  DrawFailure(Field field, String reason) {
    this(OptionalInt.of(field.id()), reason);
  }

  private DrawFailure(OptionalInt field, String reason) {
    super(reason, null, false, false);
    this.field = field;
  }
}
