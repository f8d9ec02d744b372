public class Main {
  public static void main(String[] args) throws Exception {
    java.util.Set<Main> set = new java.util.HashSet<>();
    set.add(new Main());
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt());
  }
}
// expect: AC
// runner: fresh
