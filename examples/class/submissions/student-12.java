import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    final int N = scan.nextInt(), M = scan.nextInt();
    int[] cell = new int[N * M];
    for (int i = 0; i < cell.length; i++) cell[i] = scan.nextInt();
    int result = 0;
    for (int i = 0, number = 0; i < cell.length; i++) {
      number = (i % M == 0 ? 0 : number * 10) + cell[i];
      if (i % M == M - 1) result += number;
    }
    System.out.println(result);
  }
}
