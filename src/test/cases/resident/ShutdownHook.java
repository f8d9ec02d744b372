public class Main {
  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = in.nextInt() + in.nextInt();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(sum)));
  }
}
// expect: AC
// runner: fresh
