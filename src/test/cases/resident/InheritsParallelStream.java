public class Main extends java.util.ArrayList<Integer> {
  public static void main(String[] args) throws Exception {
    new Main().parallelStream().count();
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt());
  }
}
// expect: AC
// runner: fresh
