public class Main {
  public static void main(String[] args) throws Exception {
    return;
  }
}
// expect: WA
