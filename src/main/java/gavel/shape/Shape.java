package gavel.shape;

import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;

/** The layout and the bounds of a problem's input, as {@link ShapeReader} read them. */
public final class Shape {
  private final List<ShapeItem> items;

  Shape(List<ShapeItem> items) {
    this.items = List.copyOf(items);
  }

  /**
   * The first rule that the input breaks, with its line. Memory does not grow with the input.
   *
   * @throws UncheckedIOException if the reader fails
   */
  public Optional<String> violation(Reader input) {
    try {
      new InputParser(input, false).parse(items);
      return Optional.empty();
    } catch (Violation violation) {
      return Optional.of(violation.reason());
    }
  }

  /**
   * A legal input, the same on every machine. Counts and lengths grow with {@code size}, 1 to 100.
   *
   * @throws JudgeException if the bounds leave next to no legal input of a manageable length
   */
  public String generate(long seed, int size) {
    return new InputGenerator(items, seed).generate(size);
  }

  /**
   * Ways to make the input simpler while it keeps this shape, boldest first. There are none for an
   * input that is illegal, or has over 200,000 fields.
   */
  public List<Reduction> reductions(String input) {
    try {
      return new Reducer(items, new InputParser(new StringReader(input), true).parse(items)).all();
    } catch (Violation unusable) {
      return List.of();
    }
  }

  /** Changes whenever the inputs that are legal or generated do, so it can go into a cache key. */
  @Override
  public String toString() {
    return items.toString();
  }
}
