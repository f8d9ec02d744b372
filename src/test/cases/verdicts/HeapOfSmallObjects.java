public class Main {
  public static void main(String[] args) {
    java.util.List<int[][]> kept = new java.util.ArrayList<>();
    while (true) kept.add(new int[400][2]);
  }
}
// expect: MLE
// time: 2s
