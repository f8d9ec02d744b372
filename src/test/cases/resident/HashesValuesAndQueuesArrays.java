import java.util.*;

public class Main {
  public static void main(String[] args) throws Exception {
    Map<String, Integer> seen = new HashMap<>();
    Queue<int[]> queue = new PriorityQueue<>(Comparator.comparingInt(pair -> pair[0]));
    Scanner in = new Scanner(System.in);
    queue.add(new int[] {in.nextInt(), in.nextInt()});
    for (int term : queue.remove()) seen.merge("sum", term, Integer::sum);
    seen.values().forEach(System.out::println);
  }
}
// expect: AC
// runner: resident
