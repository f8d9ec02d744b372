import java.io.PrintWriter;
import java.util.Scanner;

// Mistake: a loop that was added to look at the input never moves on.
public class EndlessTrace {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    PrintWriter out = new PrintWriter(System.out);
    int n = in.nextInt();
    int m = in.nextInt();
    String row = in.next();
    int i = 0;
    while (i < n) {
      out.println("row " + i + " of the " + n + " x " + m + " sheet holds the digits " + row);
    }
    out.flush();
  }
}
