import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    int h = sc.nextInt(), w = sc.nextInt();
    String paper = String.join("", sc.tokens().toList());
    int[] best = new int[1 << 15];
    for (int used = (1 << h * w) - 2; used >= 0; used--) {
      int start = Integer.numberOfTrailingZeros(~used);
      for (int[] way : new int[][] {{1, w - start % w}, {w, h - start / w}}) {
        int next = used, value = 0;
        for (int at = start; way[1]-- > 0 && (used >> at & 1) == 0; at += way[0]) {
          next |= 1 << at;
          value = value * 10 + paper.charAt(at) - '0';
          best[used] = Math.max(best[used], value + best[next]);
        }
      }
    }
    System.out.println(best[0]);
  }
}
