public class Main {
  public static void main(String[] args) throws Exception {
    while (true) {}
  }
}
// expect: TLE
// says: CPU time
