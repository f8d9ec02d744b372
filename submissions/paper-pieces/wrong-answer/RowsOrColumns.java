import java.util.Scanner;

// Mistake: takes the better of all rows and all columns. It passes every sample.
public class RowsOrColumns {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int m = in.nextInt();
    int byRows = 0;
    int[] columns = new int[m];
    for (int i = 0; i < n; i++) {
      String row = in.next();
      byRows += Integer.parseInt(row);
      for (int j = 0; j < m; j++) {
        columns[j] = columns[j] * 10 + (row.charAt(j) - '0');
      }
    }
    int byColumns = 0;
    for (int column : columns) {
      byColumns += column;
    }
    System.out.println(Math.max(byRows, byColumns));
  }
}
