public class Main {
  public static void main(String[] args) throws Exception {
    System.out.println(new byte[72 << 20].length);
  }
}
// expect: MLE
