public class Main {
  public static void main(String[] args) throws Exception {
    try {
      System.out.println(args[0]);
    } catch (ArrayIndexOutOfBoundsException e) {
      System.out.println(3);
    }
  }
}
// expect: AC
// runner: fresh
