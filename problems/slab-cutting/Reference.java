import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

/** Counts the ways for each rectangle and direction of its next cut, once. */
public class Reference {
  private static final int IMPURITY = 1;
  private static final int CRYSTAL = 2;

  private final int[][] slab;
  private final Map<Integer, Long> known = new HashMap<>();

  Reference(int[][] slab) {
    this.slab = slab;
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int n = Integer.parseInt(in.readLine().trim());
    int[][] slab = new int[n][n];
    for (int[] row : slab) {
      StringTokenizer cells = new StringTokenizer(in.readLine());
      for (int column = 0; column < n; column++) {
        row[column] = Integer.parseInt(cells.nextToken());
      }
    }
    Reference solver = new Reference(slab);
    // There is an impurity, so the uncut slab is never counted by both terms.
    long ways = solver.ways(0, 0, n, n, true) + solver.ways(0, 0, n, n, false);
    System.out.println(ways == 0 ? -1 : ways);
  }

  /** The ways to finish rows [top, bottom) and columns [left, right). */
  long ways(int top, int left, int bottom, int right, boolean horizontal) {
    int key = top << 16 | left << 11 | bottom << 6 | right << 1 | (horizontal ? 1 : 0);
    Long ways = known.get(key);
    if (ways == null) {
      ways = countWays(top, left, bottom, right, horizontal);
      known.put(key, ways);
    }
    return ways;
  }

  long countWays(int top, int left, int bottom, int right, boolean horizontal) {
    int crystals = count(CRYSTAL, top, left, bottom, right);
    if (crystals < 2) {
      return crystals == 1 && count(IMPURITY, top, left, bottom, right) == 0 ? 1 : 0;
    }
    long total = 0;
    if (horizontal) {
      for (int row = top + 1; row < bottom - 1; row++) {
        if (canCut(row, left, row + 1, right)) {
          total += ways(top, left, row, right, false) * ways(row + 1, left, bottom, right, false);
        }
      }
    } else {
      for (int col = left + 1; col < right - 1; col++) {
        if (canCut(top, col, bottom, col + 1)) {
          total += ways(top, left, bottom, col, true) * ways(top, col + 1, bottom, right, true);
        }
      }
    }
    return total;
  }

  boolean canCut(int top, int left, int bottom, int right) {
    return count(IMPURITY, top, left, bottom, right) > 0
        && count(CRYSTAL, top, left, bottom, right) == 0;
  }

  int count(int kind, int top, int left, int bottom, int right) {
    int found = 0;
    for (int row = top; row < bottom; row++) {
      for (int column = left; column < right; column++) {
        if (slab[row][column] == kind) {
          found++;
        }
      }
    }
    return found;
  }
}
