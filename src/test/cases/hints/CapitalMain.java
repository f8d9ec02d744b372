public class Main {
  public static void Main(String[] args) {
    System.out.println(3);
  }
}
// expect: CE
// hint: spelt in lower case
