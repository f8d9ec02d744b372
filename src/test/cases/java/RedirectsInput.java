public class Main {
  public static void main(String[] args) throws Exception {
    System.setIn(new java.io.FileInputStream("res/input.txt"));
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt());
  }
}
// expect: RE
// says: line 3 opens a local file
