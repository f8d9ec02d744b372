import java.util.*;

public class Main {
  public static void main(String[] args) throws Exception {
    Set<List<Integer>> alike = new HashSet<>(64);
    for (int i = 0; i < 20; i++) alike.add(List.of(i, -31 * i));
    System.out.println(alike);
  }
}
// expect: WA
// runner: fresh
