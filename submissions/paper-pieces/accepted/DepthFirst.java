import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

// Decides cell by cell whether it lies in a horizontal or a vertical strip.
public class DepthFirst {
  static int n, m, best;
  static char[][] sheet;
  static boolean[][] horizontal;

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer sizes = new StringTokenizer(in.readLine());
    n = Integer.parseInt(sizes.nextToken());
    m = Integer.parseInt(sizes.nextToken());
    sheet = new char[n][];
    horizontal = new boolean[n][m];
    for (int i = 0; i < n; i++) {
      sheet[i] = in.readLine().toCharArray();
    }
    search(0);
    System.out.println(best);
  }

  static void search(int cell) {
    if (cell == n * m) {
      best = Math.max(best, total());
      return;
    }
    horizontal[cell / m][cell % m] = true;
    search(cell + 1);
    horizontal[cell / m][cell % m] = false;
    search(cell + 1);
  }

  // A digit is worth ten times as much for each cell that follows it in its strip.
  static int total() {
    int sum = 0;
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < m; j++) {
        int worth = sheet[i][j] - '0';
        if (horizontal[i][j]) {
          for (int k = j + 1; k < m && horizontal[i][k]; k++) worth *= 10;
        } else {
          for (int k = i + 1; k < n && !horizontal[k][j]; k++) worth *= 10;
        }
        sum += worth;
      }
    }
    return sum;
  }
}
