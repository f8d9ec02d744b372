public class Main {
  public static void main(String[] args) throws Exception {
    while (true) System.out.println("x".repeat(1000));
  }
}
// expect: OLE
// time: 20s
