public class Main {
  public static void main(String[] args) throws Exception {
    for (int i = 0; i < 3; i++) new Thread(() -> { while (true) {} }).start();
  }
}
// expect: TLE
// says: CPU time
