package gavel.problem.shape;

import gavel.base.Diagnostics;
import gavel.base.Place;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds what is wrong with a shape whose entries are each sound. */
record ShapeChecks(FieldReader fields, Diagnostics diagnostics) {

  void check(List<ShapeItem> items, Place whole) {
    for (Field field : ShapeItem.spanning(items)) {
      fault(
          field,
          "'distinct', 'order' and 'count' need several values: give %s a 'length', or put it in a repeat"
              .formatted(field.name()));
    }
    for (ShapeItem item : ShapeItem.flatten(items).toList()) {
      if (item instanceof ShapeItem.Alternatives alternatives) {
        checkApart(alternatives);
      } else {
        checkSpanning(item.nested());
      }
      if (item instanceof ShapeItem.Repeat repeat
          && repeat.ending().filter(end -> end.sentinel().isEmpty()).isPresent()
          && !repeat.equals(items.get(items.size() - 1))) {
        fault(
            repeat.ending().get().turns(),
            "'times' cannot be a range here: such a repeat goes on until the input ends, so it must come last, or have 'until'");
      }
    }
    if (diagnostics.errors().isEmpty()) {
      checkPossible(items, whole);
    }
  }

  /** The values for all turns are drawn before the first. */
  private void checkSpanning(List<ShapeItem> turn) {
    Set<String> inner = ShapeItem.fields(turn).map(Field::name).collect(Collectors.toSet());
    for (Field field : ShapeItem.spanning(turn)) {
      Stream.concat(Stream.of(field.values()), field.demands().counts().values().stream())
          .flatMap(Bounds::names)
          .filter(inner::contains)
          .findFirst()
          .ifPresent(
              name ->
                  fault(
                      field,
                      "%s is compared across turns, so its bounds cannot use %s, which changes with each"
                          .formatted(field.name(), name)));
    }
  }

  private void checkApart(ShapeItem.Alternatives alternatives) {
    List<Field> firsts =
        alternatives.all().stream()
            .map(ShapeItem.Alternatives::firstField)
            .filter(field -> field.values().isConstant())
            .filter(field -> field.length().map(Bounds::isConstant).orElse(true))
            .toList();
    for (Field field : firsts) {
      Range range = field.values().in(Map.of());
      (field.isNumeric()
              ? LongStream.of(range.low(), range.high())
              : LongStream.rangeClosed(0, range.high()))
          .mapToObj(field.notation()::show)
          .filter(word -> field.canStartWith(word, Map.of()))
          .filter(
              word -> firsts.stream().filter(one -> one.canStartWith(word, Map.of())).count() > 1)
          .findFirst()
          .ifPresent(
              word ->
                  fault(
                      field,
                      "two alternatives can start with '" + word + "', so a line could be either"));
    }
  }

  private void checkPossible(List<ShapeItem> items, Place whole) {
    try {
      new InputGenerator(items, 0, false).probe();
    } catch (DrawFailure e) {
      diagnostics.error(
          e.field.isPresent() ? fields.placeOf(e.field.getAsInt()) : whole,
          "no input fits this shape: " + e.getMessage());
    }
  }

  private void fault(Field field, String message) {
    diagnostics.error(fields.placeOf(field.id()), message);
  }
}
