import java.util.Scanner;

// Longer numbers are larger, so cut everything one way.
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int[] columns = new int[in.nextInt()];
    int byRows = 0;
    while (n-- > 0) {
      String row = in.next();
      byRows += Integer.parseInt(row);
      for (int c = 0; c < columns.length; c++) columns[c] = columns[c] * 10 + row.charAt(c) - '0';
    }
    System.out.println(Math.max(byRows, java.util.Arrays.stream(columns).sum()));
  }
}
