import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

// Mistake: a piece with one crystal counts as finished even if it still holds an impurity.
public class KeepsImpurity {
  static final int NONE = 0, HORIZONTAL = 1, VERTICAL = 2;
  static int n;
  static int[][] slab;
  static Map<Integer, Long> memo = new HashMap<>();

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    slab = new int[n][n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        slab[i][j] = in.nextInt();
      }
    }
    long answer = ways(0, 0, n - 1, n - 1, NONE);
    System.out.println(answer == 0 ? -1 : answer);
  }

  static long ways(int r1, int c1, int r2, int c2, int last) {
    int key = (((r1 * 20 + c1) * 20 + r2) * 20 + c2) * 3 + last;
    if (memo.containsKey(key)) return memo.get(key);
    int crystals = count(2, r1, c1, r2, c2);
    int impurities = count(1, r1, c1, r2, c2);
    if (crystals == 1) return 1;
    if (crystals == 0 || impurities == 0) return 0;

    long total = 0;
    if (last != HORIZONTAL) {
      for (int r = r1 + 1; r < r2; r++) {
        if (count(1, r, c1, r, c2) > 0 && count(2, r, c1, r, c2) == 0) {
          total += ways(r1, c1, r - 1, c2, HORIZONTAL) * ways(r + 1, c1, r2, c2, HORIZONTAL);
        }
      }
    }
    if (last != VERTICAL) {
      for (int c = c1 + 1; c < c2; c++) {
        if (count(1, r1, c, r2, c) > 0 && count(2, r1, c, r2, c) == 0) {
          total += ways(r1, c1, r2, c - 1, VERTICAL) * ways(r1, c + 1, r2, c2, VERTICAL);
        }
      }
    }
    memo.put(key, total);
    return total;
  }

  static int count(int kind, int r1, int c1, int r2, int c2) {
    int found = 0;
    for (int r = r1; r <= r2; r++) {
      for (int c = c1; c <= c2; c++) {
        if (slab[r][c] == kind) found++;
      }
    }
    return found;
  }
}
