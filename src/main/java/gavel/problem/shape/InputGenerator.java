package gavel.problem.shape;

import gavel.base.JudgeException;
import java.io.StringReader;
import java.util.List;
import java.util.Random;

/** Draws inputs of a shape. An early value can leave no room for a later one, so it may retry. */
final class InputGenerator {
  private static final int ATTEMPTS = 200;

  private final List<ShapeItem> items;
  private final Random random;
  private final boolean scalesValues;

  /** With {@code scalesValues}, values grow with the size as counts do. */
  InputGenerator(List<ShapeItem> items, long seed, boolean scalesValues) {
    this.items = items;
    this.scalesValues = scalesValues;
    random = new Random(mix(seed));
  }

  /** Neighbouring seeds would give {@link Random} nearly the same first value. */
  static long mix(long seed) {
    long mixed = (seed ^ (seed >>> 32)) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 29)) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 32);
  }

  String generate(int size) {
    try {
      return attempt(size, false);
    } catch (DrawFailure e) {
      throw new JudgeException(
          scalesValues ? "no input could be drawn" : "no input of the declared shape was found", e);
    }
  }

  /** Returns normally if the bounds can be met. */
  void probe() throws DrawFailure {
    attempt(1, true);
  }

  private String attempt(int wantedSize, boolean outline) throws DrawFailure {
    int size = wantedSize;
    for (int attempt = 1; ; attempt++) {
      InputDraft draft =
          new InputDraft(
              items,
              new ValueDrawer(random, size, scalesValues),
              outline,
              InputDraft.LONGEST_INPUT);
      try {
        String input = draft.text();
        if (!outline) {
          requireLegal(items, input);
        }
        return input;
      } catch (DrawFailure e) {
        if (attempt == ATTEMPTS || (draft.isTooLong() && size == 1)) {
          throw e;
        }
        size = draft.isTooLong() ? Math.max(1, size * 4 / 5) : Math.min(100, size + 1);
      }
    }
  }

  /**
   * Whether a drawn input must be validated: counts may clash with other demands, and a line may
   * read as another alternative or as the end.
   */
  private static boolean mayMissADemand(List<ShapeItem> items) {
    return ShapeItem.fields(items).anyMatch(field -> field.demands().any())
        || ShapeItem.flatten(items)
            .anyMatch(
                item ->
                    item instanceof ShapeItem.Alternatives
                        || (item instanceof ShapeItem.Repeat repeat
                            && repeat.ending().isPresent()));
  }

  static void requireLegal(List<ShapeItem> items, String input) throws DrawFailure {
    if (!mayMissADemand(items)) {
      return;
    }
    try {
      new InputParser(new InputScanner(new StringReader(input), true), false).parse(items);
    } catch (Violation violation) {
      throw new DrawFailure(violation.reason());
    }
  }
}
