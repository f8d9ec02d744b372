import java.util.Scanner;

public class Main {
  static final int[] cell = new int[15];
  static int N, M;

  static int strip(int mask, int from, int step, int length) {
    int sum = 0, number = 0;
    for (int i = from; length-- > 0; i += step) {
      boolean mine = (mask >> i & 1) == 1;
      sum += mine ? 0 : number;
      number = mine ? number * 10 + cell[i] : 0;
    }
    return sum + number;
  }

  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    N = scan.nextInt();
    M = scan.nextInt();
    for (int i = 0; i < N * M; i++) cell[i] = scan.findWithinHorizon("\\d", 0).charAt(0) - '0';
    int result = 0;
    for (int mask = 0; mask < 1 << N * M; mask++) {
      int total = 0;
      for (int r = 0; r < N; r++) total += strip(mask, r * M, 1, M);
      for (int c = 0; c < M; c++) total += strip(~mask, c, M, N);
      result = Math.max(result, total);
    }
    System.out.println(result);
  }
}
