public class Main {
  enum Tally {
    ONLY;
    int total;
  }

  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = in.nextInt() + in.nextInt();
    System.out.println(Tally.ONLY.total += sum);
  }
}
// expect: AC
// runner: resident
