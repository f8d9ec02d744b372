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

  List<ShapeItem> items() {
    return items;
  }

  /**
   * The first rule that the input breaks, with its line. Only a graph's edges, and values that must
   * differ, are held in memory.
   *
   * @throws UncheckedIOException if the reader fails
   */
  public Optional<String> violation(Reader input) {
    return violation(new InputScanner(input, true));
  }

  /** As {@link #violation(Reader)}, but any blanks may separate values. */
  public boolean fitsApartFromBlanks(Reader input) {
    return violation(new InputScanner(input, false)).isEmpty();
  }

  private Optional<String> violation(InputScanner input) {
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
    return new InputGenerator(items, seed, false).generate(size);
  }

  /** As {@link #generate}, but the values grow with the size too. */
  public String generateModest(long seed, int size) {
    return new InputGenerator(items, seed, true).generate(size);
  }

  /**
   * Ways to make the input simpler while it keeps this shape, boldest first. There are none for an
   * input that does not fit it.
   */
  public List<Reduction> reductions(String input) {
    try {
      List<Occurrence> parsed =
          new InputParser(new InputScanner(new StringReader(input), false), true).parse(items);
      return new Reducer(items, parsed, text -> violation(new StringReader(text)).isEmpty()).all();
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
