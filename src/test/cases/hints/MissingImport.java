public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.println(Arrays.asList(in.next()));
  }
}
// expect: CE
// hint: add 'import java.util.Arrays;'
