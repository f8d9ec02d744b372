public class Main {
  public static void main(String[] args) {
    Scaner in = null;
  }
}
// expect: CE
// hint: none
