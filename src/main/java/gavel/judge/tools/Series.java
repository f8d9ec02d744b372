package gavel.judge.tools;

import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.run.Cores;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Inputs of growing size that are the same for one seed, and repeat only when they must. */
final class Series {
  private static final int GROWTH_PER_ROUND = 10;

  /**
   * After this many draws in a row with no new input, every possible input is taken to be found.
   */
  private static final int FEWEST_BARREN = 200;

  private static final int BARREN_PER_DISTINCT = 40;
  private static final int MOST_BARREN = 20_000;

  /** Makes one input. */
  @FunctionalInterface
  interface Maker {
    Data make(long seed, int size);
  }

  private Series() {}

  static List<Data> of(int count, long seed, Cores cores, Maker maker) {
    // Random's algorithm is fixed by its specification, so every JDK draws the same.
    Random random = new Random(seed);
    Map<Integer, Data> inputs = new TreeMap<>();
    Set<Key> seen = new HashSet<>();
    List<Integer> open = IntStream.range(0, count).boxed().toList();
    int barren = 0;
    for (int round = 0; !open.isEmpty() && barren < patience(seen.size()); round++) {
      List<Supplier<Data>> draws = new ArrayList<>();
      for (int index : open) {
        int ownSeed = random.nextInt(Integer.MAX_VALUE);
        long grown =
            Math.max(1, (index + 1L) * Inputs.LARGEST_SIZE / count)
                + (long) GROWTH_PER_ROUND * round;
        int size =
            grown <= Inputs.LARGEST_SIZE ? (int) grown : 1 + random.nextInt(Inputs.LARGEST_SIZE);
        draws.add(() -> maker.make(ownSeed, size));
      }
      List<Data> made = cores.map(draws, Limits.TOOL, Supplier::get);
      List<Integer> repeated = new ArrayList<>();
      for (int i = 0; i < open.size(); i++) {
        inputs.put(open.get(i), made.get(i));
        if (seen.add(Key.of(made.get(i)))) {
          barren = 0;
        } else {
          barren++;
          repeated.add(open.get(i));
        }
      }
      open = repeated;
    }
    return List.copyOf(inputs.values());
  }

  private static long patience(int distinct) {
    return Math.min(MOST_BARREN, Math.max(FEWEST_BARREN, (long) BARREN_PER_DISTINCT * distinct));
  }
}
