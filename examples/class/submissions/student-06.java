import java.util.Scanner;

public class Main {
  static int n, m;
  static char[][] grid;
  static int[] down = new int[4];

  // 'left' is the piece growing in this row; down[c] is the one growing in column c.
  static int search(int k, int left) {
    if (k == n * m) return left + down[0] + down[1] + down[2] + down[3];
    int c = k % m, digit = grid[k / m][c] - '0', above = down[c];
    down[c] = above * 10 + digit;
    int vertical = left + search(k + 1, 0);
    down[c] = 0;
    int horizontal = above + (c == 0 ? left + search(k + 1, digit) : search(k + 1, left * 10 + digit));
    down[c] = above;
    return Math.max(vertical, horizontal);
  }

  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    grid = new char[n = s.nextInt()][m = s.nextInt()];
    for (int r = 0; r < n; r++) grid[r] = s.next().toCharArray();
    System.out.println(search(0, 0));
  }
}
