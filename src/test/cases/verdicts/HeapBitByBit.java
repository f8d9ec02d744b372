public class Main {
  public static void main(String[] args) throws Exception {
    java.util.List<int[]> kept = new java.util.ArrayList<>();
    while (true) kept.add(new int[1000]);
  }
}
// expect: MLE
