public class Main {
  static int[] table = new int[-1];

  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt());
  }
}
// expect: RE
// says: NegativeArraySizeException: -1 at FailingInitialiser.java:2
