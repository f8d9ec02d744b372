public class Main {
  public static void main(String[] args) throws Exception {
    for (int i = 0; i < 200; i++) System.err.print("x".repeat(100_000));
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt());
  }
}
// expect: AC
