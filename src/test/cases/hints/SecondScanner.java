import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    System.out.println(next() + next());
  }

  static int next() {
    return new Scanner(System.in).nextInt();
  }
}
// expect: RE
// hint: a second Scanner
