public class Main {
  public static void main(String[] args) throws Exception {
    byte[] most = new byte[(int) (0.9 * (64 << 20))];
    java.util.Arrays.fill(most, (byte) 1);
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = in.nextInt() + in.nextInt();
    System.out.println(sum * most[most.length - 1]);
  }
}
// expect: AC
