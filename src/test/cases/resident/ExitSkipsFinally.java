public class Main {
  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = in.nextInt() + in.nextInt();
    try {
      System.out.println(sum);
      System.exit(0);
    } catch (Throwable e) {
      System.out.println("caught");
    } finally {
      System.out.println("finally");
    }
  }
}
// expect: AC
// runner: resident
