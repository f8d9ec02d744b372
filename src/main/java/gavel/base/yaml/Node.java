package gavel.base.yaml;

import gavel.base.Decimals;
import gavel.base.Diagnostics;
import gavel.base.Nearest;
import gavel.base.Place;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** A piece of a YAML file. The {@code as} methods report a wrong kind and then return nothing. */
public sealed interface Node {
  Place place();

  /** The text as typed: {@code 007} and {@code no} stay those characters. A missing value is "". */
  record Scalar(Place place, String text) implements Node {}

  record Sequence(Place place, List<Node> items) implements Node {
    public Sequence {
      items = List.copyOf(items);
    }
  }

  /** A key, the key's own place, and its value. */
  record Entry(Place place, String key, Node value) {}

  /** Entries in file order, with no key repeated. */
  record Mapping(Place place, List<Entry> entries) implements Node {
    public Mapping {
      entries = List.copyOf(entries);
    }

    public Optional<Node> get(String key) {
      return entries.stream()
          .filter(entry -> entry.key().equals(key))
          .map(Entry::value)
          .findFirst();
    }

    /** {@code usual} if the key is absent. */
    public boolean flag(String key, boolean usual, Diagnostics diagnostics) {
      return get(key).flatMap(node -> node.asBoolean(diagnostics)).orElse(usual);
    }

    /** The entries of the mapping under a key; none if the key is absent. */
    public List<Entry> entriesOf(String key, Diagnostics diagnostics) {
      return get(key).map(node -> node.asEntries(diagnostics)).orElse(List.of());
    }

    public Optional<Node> require(String key, Diagnostics diagnostics) {
      Optional<Node> value = get(key);
      if (value.isEmpty()) {
        diagnostics.error(place, "'" + key + "' is missing");
      }
      return value;
    }

    /** Reports every other key as an error, with the nearest known one. */
    public Mapping allowOnly(Collection<String> known, Diagnostics diagnostics) {
      for (Entry entry : entries) {
        if (!known.contains(entry.key())) {
          diagnostics.error(
              entry.place(),
              "unknown key '" + entry.key() + "'" + Nearest.hint(entry.key(), known));
        }
      }
      return this;
    }
  }

  default Optional<Mapping> asMapping(Diagnostics diagnostics) {
    return this instanceof Mapping mapping
        ? Optional.of(mapping)
        : expected("keys with values", diagnostics);
  }

  default List<Entry> asEntries(Diagnostics diagnostics) {
    return asMapping(diagnostics).map(Mapping::entries).orElse(List.of());
  }

  default List<Node> asList(Diagnostics diagnostics) {
    if (this instanceof Sequence sequence) {
      return sequence.items();
    }
    diagnostics.error(place(), "expected a list, such as [a, b]");
    return List.of();
  }

  default Optional<String> asText(Diagnostics diagnostics) {
    return this instanceof Scalar scalar
        ? Optional.of(scalar.text())
        : expected("a single value", diagnostics);
  }

  /** A list of single values, where one value alone counts as a list of one. */
  default List<String> asTexts(Diagnostics diagnostics) {
    List<Node> items = this instanceof Scalar ? List.of(this) : asList(diagnostics);
    return items.stream().flatMap(item -> item.asText(diagnostics).stream()).toList();
  }

  /** A single value read by {@code parser}; {@code wanted} completes "expected ...". */
  default <T> Optional<T> as(
      Function<String, Optional<T>> parser, String wanted, Diagnostics diagnostics) {
    return asText(diagnostics)
        .flatMap(
            text ->
                parser
                    .apply(text.strip())
                    .or(() -> expected(wanted + ", not '" + text + "'", diagnostics)));
  }

  default Optional<Boolean> asBoolean(Diagnostics diagnostics) {
    return as(
        text ->
            switch (text.toLowerCase(Locale.ROOT)) {
              case "true", "yes", "on" -> Optional.of(true);
              case "false", "no", "off" -> Optional.of(false);
              default -> Optional.empty();
            },
        "true or false",
        diagnostics);
  }

  default Optional<Long> asLong(Diagnostics diagnostics) {
    return as(Node::wholeNumber, "a whole number", diagnostics);
  }

  default Optional<BigDecimal> asDecimal(Diagnostics diagnostics) {
    return as(Decimals::parse, "a number", diagnostics);
  }

  private static Optional<Long> wholeNumber(String text) {
    try {
      return Optional.of(Long.valueOf(text));
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }

  private <T> Optional<T> expected(String wanted, Diagnostics diagnostics) {
    diagnostics.error(place(), "expected " + wanted);
    return Optional.empty();
  }
}
