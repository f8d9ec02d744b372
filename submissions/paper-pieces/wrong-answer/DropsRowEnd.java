import java.util.Scanner;

// Mistake: the number that is still open at the end of a row is never added.
public class DropsRowEnd {
  static int n, m;
  static int[][] sheet;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    m = in.nextInt();
    sheet = new int[n][m];
    for (int i = 0; i < n; i++) {
      String row = in.next();
      for (int j = 0; j < m; j++) {
        sheet[i][j] = row.charAt(j) - '0';
      }
    }
    int best = 0;
    for (int mask = 0; mask < (1 << (n * m)); mask++) {
      best = Math.max(best, total(mask));
    }
    System.out.println(best);
  }

  static boolean horizontal(int mask, int i, int j) {
    return (mask & (1 << (i * m + j))) != 0;
  }

  static int total(int mask) {
    int sum = 0;
    for (int i = 0; i < n; i++) {
      int number = 0;
      for (int j = 0; j < m; j++) {
        if (horizontal(mask, i, j)) {
          number = number * 10 + sheet[i][j];
        } else {
          sum += number;
          number = 0;
        }
      }
    }
    for (int j = 0; j < m; j++) {
      int number = 0;
      for (int i = 0; i < n; i++) {
        if (!horizontal(mask, i, j)) {
          number = number * 10 + sheet[i][j];
        } else {
          sum += number;
          number = 0;
        }
      }
      sum += number;
    }
    return sum;
  }
}
