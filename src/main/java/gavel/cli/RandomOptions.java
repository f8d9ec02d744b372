package gavel.cli;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How many random inputs a command makes, and from which seed. */
final class RandomOptions {
  private static final int SEEDS_TO_PICK_FROM = 1_000_000;

  @Option(names = "--count", paramLabel = "N", description = "How many random inputs to make.")
  private @Nullable Integer count;

  @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same inputs.")
  private @Nullable Long seed;

  int count(int usual, int most) {
    Ranges.require("--count", count, 1, most);
    return count == null ? usual : count;
  }

  long seedOr(long usual) {
    return seed == null ? usual : seed;
  }

  /** A picked seed is printed at once, so that a run that is cut short can be repeated too. */
  long seedOrPick(Console console) {
    if (seed != null) {
      return seed;
    }
    long picked = pickSeed();
    console.notice("using --seed " + picked);
    return picked;
  }

  static long pickSeed() {
    return new Random().nextInt(SEEDS_TO_PICK_FROM);
  }
}
