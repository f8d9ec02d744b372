import java.util.*;

public class Main {
  public static void main(String[] args) throws Exception {
    System.out.println(List.of(new int[1], "a"));
  }
}
// expect: WA
// runner: fresh
