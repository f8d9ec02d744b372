public class Main {
  public static void main(String[] args) throws Exception {
    for (int i = 0; i < 800_000; i++) {
      System.out.write(' ');
      System.out.flush();
    }
    System.out.println(3);
  }
}
// time: 15s
// expect: AC
// runner: fresh
