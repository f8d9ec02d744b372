public class Main {
  public static void main(String[] args) throws Exception {
    Class.forName("java.lang.Thread");
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt());
  }
}
// expect: AC
// runner: fresh
