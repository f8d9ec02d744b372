public class Main {
  public static void main(String[] args) throws Exception {
    new java.io.PrintWriter("note.txt").close();
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt());
  }
}
// expect: AC
// runner: fresh
