public class Main {
  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = in.nextInt() + in.nextInt();
    System.out.print("\r\n" + sum + "  \r\n ");
  }
}
// expect: AC
