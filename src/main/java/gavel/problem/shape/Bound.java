package gavel.problem.shape;

import gavel.base.BadInputException;
import gavel.base.Diagnostics;
import gavel.base.Nearest;
import gavel.base.Place;
import gavel.base.yaml.Node;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Other bounds for one field, as in {@code --bound n=3..200}. They are those of a string's length,
 * and else of the field's values.
 */
public record Bound(String name, String range) {
  /**
   * Reads what was typed after the option.
   *
   * @throws BadInputException if it is not NAME=RANGE
   */
  public static Bound parse(String typed) {
    List<String> parts = List.of(typed.split("=", 2));
    if (parts.size() != 2 || parts.stream().anyMatch(String::isBlank)) {
      throw new BadInputException(
          "--bound needs a name and a range, as in n=3..200, not '" + typed + "'");
    }
    return new Bound(parts.get(0).strip(), parts.get(1).strip());
  }

  List<ShapeItem> applyTo(List<ShapeItem> items, boolean mayWiden) {
    List<String> known = ShapeItem.fields(items).map(Field::name).distinct().toList();
    if (!known.contains(name)) {
      throw refusal(
          "the shape has no such field, only "
              + String.join(", ", known)
              + Nearest.hint(name, known));
    }
    return ShapeItem.withFields(
        items, field -> field.name().equals(name) ? applyTo(field, items, mayWiden) : field);
  }

  private Field applyTo(Field field, List<ShapeItem> items, boolean mayWiden) {
    if (!field.isNumeric() && !field.isString()) {
      throw refusal(name + " is one of some words, and has no range");
    }
    Bounds old = field.isString() ? field.length().orElseThrow() : field.values();
    if (field.isString() && old.isExact() && !old.isConstant()) {
      throw refusal("the length of " + name + " is " + old.low().text() + ", so bound that");
    }
    Diagnostics faults = new Diagnostics();
    Bounds given =
        new BoundsReader(faults)
            .bounds(
                new Node.Scalar(new Place("--bound", 0), range),
                integersBefore(field, items),
                field.notation() instanceof Notation.Real real ? real.mostDecimals() : 0)
            .orElseThrow(() -> refusal(faults.errors().get(0).message()));
    Bounds both = given.within(old);
    if (!mayWiden && (differ(both.low(), given.low()) || differ(both.high(), given.high()))) {
      throw refusal(
          "the problem allows only %s..%s; to go beyond that, give a --shape"
              .formatted(old.low().text(), old.high().text()));
    }
    Bounds chosen = mayWiden ? given : both;
    return field.isString() ? field.withLength(chosen) : field.withValues(chosen);
  }

  /** Whether both are constants, and differ. */
  private static boolean differ(Expression one, Expression other) {
    return one.isConstant() && other.isConstant() && one.value(Map.of()) != other.value(Map.of());
  }

  /** The names that a bound of the field may use. */
  private static List<String> integersBefore(Field field, List<ShapeItem> items) {
    return Stream.concat(Stream.of(items), ShapeItem.flatten(items).flatMap(ShapeItem::blocks))
        .filter(block -> ShapeItem.fields(block).anyMatch(field::equals))
        .flatMap(ShapeItem::ownFields)
        .filter(earlier -> earlier.isSingleInteger() && earlier.id() < field.id())
        .map(Field::name)
        .toList();
  }

  private BadInputException refusal(String why) {
    return new BadInputException("--bound " + this + ": " + why);
  }

  @Override
  public String toString() {
    return name + "=" + range;
  }
}
