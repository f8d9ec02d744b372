public class Main {
  public static void main(String[] args) throws Exception {
    System.out.write(new byte[] {(byte) 0xff, 0, 27, 91, 50, 74});
  }
}
// expect: WA
