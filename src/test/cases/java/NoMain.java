public class Main {
  int sum(int a, int b) {
    return a + b;
  }
}
// expect: CE
// says: has no main method
