import java.util.*;
import java.util.stream.*;

public class Main {
  record Term(int value) {}

  public static void main(String[] args) throws Exception {
    Map<Term, Long> terms = new Scanner(System.in).tokens().map(t -> new Term(Integer.parseInt(t)))
        .collect(Collectors.groupingBy(t -> t, Collectors.counting()));
    System.out.printf("%d%n", terms.entrySet().stream().mapToLong(e -> e.getKey().value() * e.getValue()).sum());
  }
}
// expect: AC
// runner: resident
