import java.util.Random;

/**
 * Prints one slab for SEED and SIZE. Nearly every uniform slab has the answer -1, so this builds a
 * slab that can be cut, and then disturbs some of them.
 */
public class Generator {
  private static final int IMPURITY = 1;
  private static final int CRYSTAL = 2;
  private static final int MOST_CRYSTALS = 15;

  private final Random random;
  private final int n;
  private final int[][] slab;

  /** The chance, in percent, that a further cell on a cut holds an impurity. */
  private final int density;

  Generator(Random random, int size) {
    this.random = random;
    int largest = 3 + (size - 1) * 17 / 99;
    n = random.nextBoolean() ? largest : 3 + random.nextInt(largest - 2);
    slab = new int[n][n];
    density = random.nextInt(3) == 0 ? random.nextInt(101) : 0;
  }

  public static void main(String[] args) {
    Random random = new Random(mix(Long.parseLong(args[0])));
    System.out.print(new Generator(random, Integer.parseInt(args[1])).generate());
  }

  String generate() {
    if (random.nextInt(5) == 0) {
      staircase();
    } else {
      cut(0, 0, n, n, random.nextBoolean(), 2 + random.nextInt(MOST_CRYSTALS - 1));
    }
    if (random.nextInt(5) < 2) {
      for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
        disturb();
      }
    }
    StringBuilder out = new StringBuilder().append(n).append('\n');
    for (int[] row : slab) {
      for (int column = 0; column < n; column++) {
        out.append(row[column]).append(column == n - 1 ? '\n' : ' ');
      }
    }
    return out.toString();
  }

  /** Fills rows [top, bottom), columns [left, right) with up to this many pieces; says how many. */
  int cut(int top, int left, int bottom, int right, boolean horizontal, int pieces) {
    int across = horizontal ? bottom - top : right - left;
    if (pieces == 1 || across < 3) {
      slab[top + random.nextInt(bottom - top)][left + random.nextInt(right - left)] = CRYSTAL;
      return 1;
    }
    int offset = 1 + random.nextInt(across - 2);
    int first = Math.max(1, Math.min(pieces - 1, pieces * offset / (across - 1)));
    if (horizontal) {
      soil(top + offset, left, top + offset + 1, right);
      int made = cut(top, left, top + offset, right, false, first);
      return made + cut(top + offset + 1, left, bottom, right, false, pieces - made);
    }
    soil(top, left + offset, bottom, left + offset + 1);
    int made = cut(top, left, bottom, left + offset, true, first);
    return made + cut(top, left + offset + 1, bottom, right, true, pieces - made);
  }

  /** Puts at least one impurity on a line. */
  void soil(int top, int left, int bottom, int right) {
    slab[top + random.nextInt(bottom - top)][left + random.nextInt(right - left)] = IMPURITY;
    for (int row = top; row < bottom; row++) {
      for (int column = left; column < right; column++) {
        if (random.nextInt(100) < density) {
          slab[row][column] = IMPURITY;
        }
      }
    }
  }

  /** Crystals and impurities in turn along a diagonal, which can be cut in very many ways. */
  void staircase() {
    int length = 3 + 2 * random.nextInt((n - 1) / 2);
    int top = random.nextInt(n - length + 1);
    int left = random.nextInt(n - length + 1);
    boolean mirrored = random.nextBoolean();
    for (int step = 0; step < length; step++) {
      int column = left + (mirrored ? length - 1 - step : step);
      slab[top + step][column] = step % 2 == 0 ? CRYSTAL : IMPURITY;
    }
  }

  /** Changes one cell, unless that would make the slab illegal. */
  void disturb() {
    int[] row = slab[random.nextInt(n)];
    int column = random.nextInt(n);
    int before = row[column];
    row[column] = (before + 1 + random.nextInt(2)) % 3;
    if (count(IMPURITY) == 0 || count(CRYSTAL) == 0 || count(CRYSTAL) > MOST_CRYSTALS) {
      row[column] = before;
    }
  }

  int count(int kind) {
    int found = 0;
    for (int[] row : slab) {
      for (int cell : row) {
        found += cell == kind ? 1 : 0;
      }
    }
    return found;
  }

  /** Neighbouring seeds give java.util.Random nearly the same first value, so scramble them. */
  static long mix(long seed) {
    seed = (seed ^ (seed >>> 32)) * 0x9E3779B97F4A7C15L;
    seed = (seed ^ (seed >>> 29)) * 0x9E3779B97F4A7C15L;
    return seed ^ (seed >>> 32);
  }
}
