import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    String cells = "";
    for (int i = 0; i < n; i++) cells += in.next();
    int best = 0;
    for (int across = 0; across < 1 << (n * m); across++) {
      // A digit is worth ten times the one that follows it in its piece.
      int[] worth = new int[n * m];
      int total = 0;
      for (int k = n * m - 1; k >= 0; k--) {
        int kind = across >> k & 1;
        int next = kind == 1 ? (k % m + 1 < m ? k + 1 : n * m) : k + m;
        worth[k] = next < n * m && (across >> next & 1) == kind ? worth[next] * 10 : 1;
        total += worth[k] * (cells.charAt(k) - '0');
      }
      best = Math.max(best, total);
    }
    System.out.println(best);
  }
}
