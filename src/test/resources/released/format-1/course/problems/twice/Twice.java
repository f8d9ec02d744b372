class Twice {
  public static void main(String[] arguments) {
    int n = new java.util.Scanner(System.in).nextInt();
    System.out.println(n < 0 ? 0 : 2 * n);
  }
}
