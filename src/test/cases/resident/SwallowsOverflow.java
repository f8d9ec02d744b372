public class Main {
  static int depth(int n) {
    return n == 0 ? 0 : 1 + depth(n - 1);
  }

  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = in.nextInt() + in.nextInt();
    try {
      sum += depth(600_000) - 600_000;
    } catch (Throwable e) {
      sum = -1;
    }
    System.out.println(sum);
  }
}
// expect: AC
