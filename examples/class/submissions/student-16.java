import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int rows = in.nextInt(), cols = in.nextInt(), record = 0;
    String[] text = new String[rows];
    for (int r = 0; r < rows; r++) text[r] = in.next();
    for (int choice = 0; choice < 1 << (rows * cols); choice++) {
      int score = 0;
      int[] column = new int[cols];
      for (int r = 0; r < rows; r++) {
        int run = 0;
        for (int c = 0; c < cols; c++) {
          int d = text[r].charAt(c) - '0';
          if ((choice >> (r * cols + c)) % 2 == 0) {
            run = run * 10 + d;
            score += column[c];
            column[c] = 0;
          } else {
            column[c] = column[c] * 10 + d;
            score += run;
            run = 0;
          }
        }
        score += run;
      }
      record = Math.max(record, score);
    }
    System.out.println(record);
  }
}
