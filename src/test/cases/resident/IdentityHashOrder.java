public class Main {
  final int number;

  Main(int number) {
    this.number = number;
  }

  public static void main(String[] args) {
    java.util.Set<Main> set = new java.util.HashSet<>();
    for (int i = 0; i < 12; i++) {
      set.add(new Main(i));
    }
    for (Main member : set) {
      System.out.println("in place " + member.number);
    }
  }
}
// expect: WA
// runner: fresh
