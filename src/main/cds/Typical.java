import java.io.*;
import java.math.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.stream.*;

/** Compiled and run once, to learn which classes of the JDK the compiler and contest programs load. */
public class Typical {
  enum Direction { ACROSS, DOWN }

  record Cell(int row, int column) {}

  static class Edge implements Comparable<Edge> {
    long weight;

    @Override
    public int compareTo(Edge other) {
      return Long.compare(weight, other.weight);
    }
  }

  public static void main(String[] args) throws Exception {
    Scanner scanner = new Scanner(new ByteArrayInputStream("2 3 x 1.5\nrest".getBytes(StandardCharsets.UTF_8)));
    int[][] grid = new int[scanner.nextInt()][(int) scanner.nextLong()];
    StringBuilder text = new StringBuilder(scanner.next() + scanner.nextDouble() + scanner.nextLine());
    try (BufferedReader reader = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(new byte[] {'1'})))) {
      text.append(Integer.parseInt(new StringTokenizer(reader.readLine()).nextToken()));
    }
    new StreamTokenizer(new StringReader("1")).nextToken();

    Map<Cell, List<Integer>> cells = new HashMap<>();
    cells.computeIfAbsent(new Cell(0, 0), cell -> new ArrayList<>()).add(1);
    for (Queue<Edge> queue : List.<Queue<Edge>>of(new PriorityQueue<>(), new LinkedList<>(), new ArrayDeque<>())) {
      queue.add(new Edge());
    }
    List<Integer> values = Arrays.stream("3 1 2".split("\\s+")).mapToInt(Integer::parseInt).boxed().collect(Collectors.toList());
    values.sort((a, b) -> b - a);
    Collections.sort(values, Comparator.comparingInt(value -> -value));
    Arrays.sort(grid[0]);
    switch (Direction.valueOf("DOWN")) {
      case ACROSS -> text.append(new TreeSet<>(values).first());
      case DOWN -> text.append(new TreeMap<>(Map.of(1, 2))).append(new Stack<>()).append(new BitSet());
    }
    text.append(new Random(1).nextInt(9)).append(new SplittableRandom(1).nextLong()).append(Math.random());
    text.append(new BigDecimal(BigInteger.TEN.pow(30))).append(IntStream.range(0, 3).sum()).append(HexFormat.of().parseHex("00").length);

    PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(new DataOutputStream(System.out))));
    out.printf("%s %d %.2f%n", text, new DataInputStream(System.in).available(), 0.5);
    out.close();
  }
}
