package gavel.problem.shape;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.store.Data;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** The layout and the bounds of a problem's input, as {@link ShapeReader} read them. */
public final class Shape {
  private final List<ShapeItem> items;
  private final Lazy<SizeFields> sizeFields;
  private final Lazy<List<EdgeCase>> edgeCases;
  private final Lazy<CoverageSurvey> survey;

  Shape(List<ShapeItem> items) {
    this.items = List.copyOf(items);
    sizeFields = new Lazy<>(() -> new SizeFields(items));
    edgeCases = new Lazy<>(() -> EdgeCases.of(items));
    survey = new Lazy<>(() -> new CoverageSurvey(items, edgeCases.get()));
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
  public String generateScaled(long seed, int size) {
    return new InputGenerator(items, seed, true).generate(size);
  }

  /** The inputs at its bounds: the smallest, the largest, and those that are large in one way. */
  public List<EdgeCase> edgeCases() {
    return edgeCases.get();
  }

  /** The bounds that none of these inputs reaches. */
  public Coverage coverageBy(List<Data> inputs) {
    return survey.get().of(inputs);
  }

  /**
   * The steps that simplify an input while it keeps this shape, largest first. There are none for
   * an input that does not fit the shape.
   */
  public List<ShrinkStep> shrinkSteps(String input) {
    try {
      List<Occurrence> parsed =
          new InputParser(new InputScanner(new StringReader(input), false), true).parse(items);
      return new ShapeShrinkSteps(
              items, parsed, text -> violation(new StringReader(text)).isEmpty())
          .all();
    } catch (Violation unusable) {
      return List.of();
    }
  }

  /** The counts and lengths in an input; none if it does not fit the shape. */
  public Sizes sizesOf(String input) {
    return sizeFields.get().measure(new InputScanner(new StringReader(input), false));
  }

  /** With no count or length below the least of {@code floors}. */
  public Shape atLeast(Sizes floors) {
    return new Shape(sizeFields.get().atLeast(floors));
  }

  /** With counts and lengths that can be as large as {@code ceiling}. */
  public Shape reaching(long ceiling) {
    return new Shape(sizeFields.get().reaching(ceiling));
  }

  /**
   * With other bounds for some fields, which may leave room for no input.
   *
   * @throws BadInputException if one does not suit its field, or would widen it and may not
   */
  public Shape with(List<Bound> bounds, boolean mayWiden) {
    List<ShapeItem> changed = items;
    for (Bound bound : bounds) {
      changed = bound.applyTo(changed, mayWiden);
    }
    return new Shape(changed);
  }

  /** Why no input fits it, if none does. */
  public Optional<String> whyImpossible() {
    try {
      new InputGenerator(items, 0, false).probe();
      return Optional.empty();
    } catch (DrawFailure e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  /** Changes whenever the inputs that are legal or generated do, so it can go into a cache key. */
  @Override
  public String toString() {
    return items.toString();
  }
}
