import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

/** The first free cell must start a strip, to the right or downwards. Memoised on the used cells. */
public class Reference {
  private final String[] sheet;
  private final int rows;
  private final int columns;
  private final Map<Integer, Integer> known = new HashMap<>();

  Reference(String[] sheet) {
    this.sheet = sheet;
    rows = sheet.length;
    columns = sheet[0].length();
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    String[] sheet = new String[Integer.parseInt(new StringTokenizer(in.readLine()).nextToken())];
    for (int row = 0; row < sheet.length; row++) {
      sheet[row] = in.readLine().trim();
    }
    System.out.println(new Reference(sheet).best(0));
  }

  /** The largest sum that the cells outside {@code used} can give. */
  int best(int used) {
    int first = Integer.numberOfTrailingZeros(~used);
    if (first == rows * columns) {
      return 0;
    }
    Integer sum = known.get(used);
    if (sum == null) {
      int row = first / columns;
      int column = first % columns;
      sum = Math.max(bestStrip(used, row, column, 0, 1), bestStrip(used, row, column, 1, 0));
      known.put(used, sum);
    }
    return sum;
  }

  /** The largest sum when a strip of any length starts at this cell and runs in this direction. */
  int bestStrip(int used, int row, int column, int down, int right) {
    int largest = 0;
    int number = 0;
    while (row < rows && column < columns && (used & bit(row, column)) == 0) {
      used |= bit(row, column);
      number = number * 10 + (sheet[row].charAt(column) - '0');
      largest = Math.max(largest, number + best(used));
      row += down;
      column += right;
    }
    return largest;
  }

  int bit(int row, int column) {
    return 1 << (row * columns + column);
  }
}
