import java.util.*;

public class Main {
  public static void main(String[] args) throws Exception {
    UUID.randomUUID();
    Scanner in = new Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt());
  }
}
// time: 10s
// expect: AC
