public class Main {
  static int total;
  static final java.util.List<Integer> seen = new java.util.ArrayList<>();

  static class Counter {
    static int calls;
  }

  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = in.nextInt() + in.nextInt();
    seen.add(sum);
    total += sum;
    System.out.println(total * seen.size() * ++Counter.calls);
  }
}
// expect: AC
// runner: resident
