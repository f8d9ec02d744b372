// public class Fake { public static void main(String[] a) {} }
class Real {
  static String text = "public class Other { static void main(";

  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt());
  }
}
// expect: AC
