import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    int h = sc.nextInt(), w = sc.nextInt();
    int[][] paper = new int[h][w];
    for (int[] row : paper) {
      for (int x = 0; x < w; x++) row[x] = sc.nextInt();
    }
    int sum = 0;
    for (int[] row : paper) sum += Arrays.stream(row).reduce(0, (a, b) -> a * 10 + b);
    System.out.println(sum);
  }
}
