import java.io.*;
import java.util.*;
import java.util.stream.*;

public class Paper {
  public static void main(String[] args) {
    List<String> rows = new BufferedReader(new InputStreamReader(System.in)).lines().skip(1).toList();
    int flat = rows.stream().mapToInt(Integer::parseInt).sum();
    int upright =
        IntStream.range(0, rows.get(0).length())
            .mapToObj(c -> rows.stream().map(row -> row.substring(c, c + 1)).collect(Collectors.joining()))
            .mapToInt(Integer::parseInt)
            .sum();
    System.out.print(flat > upright ? flat : upright);
  }
}
