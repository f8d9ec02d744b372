package gavel.problem.format.project.gradle;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An argument in a script. A list or a map is not a value of its own, but several values. */
public sealed interface Value {
  record Text(String text) implements Value {}

  /** A named argument, or an entry of a map. */
  record Named(String name, List<Value> values) implements Value {}

  record Call(String name, List<Value> arguments) implements Value {}

  /** Something that only running the script would tell. */
  record Unknown(String written) implements Value {}

  static List<String> texts(List<Value> values) {
    return values.stream()
        .flatMap(value -> value instanceof Text text ? Stream.of(text.text()) : Stream.empty())
        .toList();
  }

  /** The values of the named arguments that have one of these names. */
  static List<Value> named(List<Value> values, String... names) {
    return values.stream()
        .flatMap(
            value ->
                value instanceof Named named && List.of(names).contains(named.name())
                    ? named.values().stream()
                    : Stream.empty())
        .toList();
  }

  /** The text of a list that is exactly one text. */
  static Optional<String> onlyText(List<Value> values) {
    return values.size() == 1 ? texts(values).stream().findFirst() : Optional.empty();
  }
}
