public class Main {
  public static void main(String[] args) throws Exception {
    try {
      System.out.println(new long[1 << 28].length);
    } catch (Throwable e) {
      System.out.println(3);
    }
  }
}
// expect: MLE
