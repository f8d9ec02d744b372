class Adder {
  static int add(int a, int b) {
    return a + b;
  }

  public static void main(String[] args) {
    System.out.println(add(20, 20));
  }
}

class Solver {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(Adder.add(in.nextInt(), in.nextInt()));
  }
}
// expect: AC
