import java.io.*;

public class Main {
  public static void main(String[] args) throws IOException {
    String[] words = new String(System.in.readAllBytes()).trim().split("\\s+");
    int n = Integer.parseInt(words[0]), m = Integer.parseInt(words[1]), max = 0;
    for (int mask = (1 << n * m) - 1; mask >= 0; mask--) {
      int[] open = new int[n + m];
      int closed = 0;
      for (int i = 0; i < n * m; i++) {
        boolean inRow = (mask & 1 << i) != 0;
        int grows = inRow ? i / m : n + i % m, ends = inRow ? n + i % m : i / m;
        open[grows] = open[grows] * 10 + words[2 + i / m].charAt(i % m) - '0';
        closed += open[ends];
        open[ends] = 0;
      }
      for (int piece : open) closed += piece;
      max = Math.max(max, closed);
    }
    System.out.println(max);
  }
}
