public class Main {
  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = in.nextInt() + in.nextInt();
    System.out.printf("%d%s%n", sum, String.format("%.1f", 0.5).replace("0.5", ""));
    java.util.Locale.setDefault(java.util.Locale.GERMANY);
  }
}
// expect: AC
// runner: fresh
