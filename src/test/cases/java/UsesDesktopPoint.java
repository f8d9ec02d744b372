public class Main {
  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    java.awt.Point p = new java.awt.Point(in.nextInt(), in.nextInt());
    System.out.println(p.x + p.y);
  }
}
// expect: AC
// runner: resident
