import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner unused = new Scanner(System.in);
    Scanner in = new Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt() + in.nextInt());
  }
}
// expect: RE
// hint: asks for more than there is
