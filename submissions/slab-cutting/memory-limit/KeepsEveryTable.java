import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

// Mistake: allocates a roomy table of positions in every call, and keeps them all.
public class KeepsEveryTable {
  static final int NONE = 0, HORIZONTAL = 1, VERTICAL = 2;
  static int n;
  static int[][] slab;
  static List<int[][]> tables = new ArrayList<>();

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
    int[][] positions = new int[2][10000];
    tables.add(positions);
    int crystals = 0, impurities = 0;
    for (int r = r1; r <= r2; r++) {
      for (int c = c1; c <= c2; c++) {
        if (slab[r][c] == 1) {
          positions[0][impurities] = r;
          positions[1][impurities++] = c;
        }
        if (slab[r][c] == 2) crystals++;
      }
    }
    if (crystals == 1 && impurities == 0) return 1;
    if (crystals == 0 || impurities == 0) return 0;

    long total = 0;
    for (int i = 0; i < impurities; i++) {
      int r = positions[0][i], c = positions[1][i];
      if (last != HORIZONTAL) {
        total += ways(r1, c1, r - 1, c2, HORIZONTAL) * ways(r + 1, c1, r2, c2, HORIZONTAL);
      }
      if (last != VERTICAL) {
        total += ways(r1, c1, r2, c - 1, VERTICAL) * ways(r1, c + 1, r2, c2, VERTICAL);
      }
    }
    return total;
  }
}
