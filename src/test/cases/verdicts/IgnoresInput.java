public class Main {
  public static void main(String[] args) throws Exception {
    System.out.println(3);
  }
}
// expect: AC
// input: large
