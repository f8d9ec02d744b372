public class MainFinal {
  public static void main(String[] args) {
    System.out.println(new java.util.Scanner(System.in).tokens().skip(2).mapToInt(Integer::parseInt).sum());
  }
}
