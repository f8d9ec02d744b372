public class Main {
  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = in.nextInt() + in.nextInt();
    new Thread(null, () -> System.out.println(sum), "", 1 << 26).start();
  }
}
// expect: AC
// runner: fresh
