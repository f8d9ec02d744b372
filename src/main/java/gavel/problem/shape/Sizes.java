package gavel.problem.shape;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How large some inputs are: the least and the most of each count and each length.
 *
 * @param spans by a name such as "n" or "the length of s", in the order of the input
 */
public record Sizes(Map<String, Span> spans) {
  public static final Sizes NONE = new Sizes(Map.of());

  /** Both ends are included. */
  public record Span(long least, long most) {
    Span plus(Span other) {
      return new Span(Math.min(least, other.least), Math.max(most, other.most));
    }

    @Override
    public String toString() {
      return least == most ? Long.toString(least) : least + " to " + most;
    }
  }

  public Sizes {
    spans = Collections.unmodifiableMap(new LinkedHashMap<>(spans));
  }

  public static Sizes of(String name, long value) {
    return new Sizes(Map.of(name, new Span(value, value)));
  }

  public Sizes plus(Sizes other) {
    Map<String, Span> both = new LinkedHashMap<>(spans);
    other.spans.forEach((name, span) -> both.merge(name, span, Span::plus));
    return new Sizes(both);
  }

  /** Phrases such as "n is 1, where they have 3 to 5". */
  public List<String> below(Sizes samples) {
    return outside(samples, true);
  }

  /** As {@link #below}. */
  public List<String> above(Sizes samples) {
    return outside(samples, false);
  }

  private List<String> outside(Sizes samples, boolean below) {
    return spans.entrySet().stream()
        .flatMap(
            size -> {
              long value = below ? size.getValue().least : size.getValue().most;
              return Optional.ofNullable(samples.spans.get(size.getKey()))
                  .filter(seen -> below ? value < seen.least : value > seen.most)
                  .map(seen -> size.getKey() + " is " + value + ", where they have " + seen)
                  .stream();
            })
        .toList();
  }
}
