import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner scanner = new Scanner(System.in);
    String[] rows = new String[scanner.nextInt()];
    scanner.nextInt();
    for (int r = 0; r < rows.length; r++) rows[r] = scanner.next();
    System.out.println(new Sheet(rows).best(0));
  }
}
