package gavel.problems;

import java.util.ArrayList;
import java.util.List;

/** Solvers that share no method with the references, for small inputs. */
final class SecondSolvers {
  private SecondSolvers() {}

  /** Tries every marking of the cells as across or down, and values each digit by its place. */
  static int paperPieces(String input) {
    List<String> rows = input.lines().skip(1).toList();
    int width = rows.get(0).length();
    String digits = String.join("", rows);
    int best = 0;
    for (int across = 0; across < 1 << digits.length(); across++) {
      int[] place = new int[digits.length()];
      int sum = 0;
      for (int cell = digits.length() - 1; cell >= 0; cell--) {
        int direction = across >> cell & 1;
        int next = cell + (direction == 1 ? 1 : width);
        boolean inside = direction == 1 ? next % width != 0 : next < digits.length();
        place[cell] = inside && (across >> next & 1) == direction ? 10 * place[next] : 1;
        sum += place[cell] * (digits.charAt(cell) - '0');
      }
      best = Math.max(best, sum);
    }
    return best;
  }

  /** The rules on which published solutions to slab cutting differ. */
  record Reading(boolean crystalBlocks, boolean byLine) {
    static final Reading STATEMENT = new Reading(true, true);
    static final List<Reading> ALL =
        List.of(
            STATEMENT,
            new Reading(true, false),
            new Reading(false, true),
            new Reading(false, false));
  }

  /** Really cuts the slab up in every way, and counts those that finish. It multiplies nothing. */
  static long slabCutting(String input, Reading reading) {
    List<String> rows = input.lines().skip(1).map(row -> row.replace(" ", "")).toList();
    long ways = finish(List.of(rows), reading) + finish(List.of(turned(rows)), reading);
    return ways == 0 ? -1 : ways;
  }

  /** Every piece lies so that its next cut is along a row. */
  private static long finish(List<List<String>> pieces, Reading reading) {
    if (pieces.isEmpty()) {
      return 1;
    }
    List<String> piece = pieces.get(0);
    List<List<String>> rest = pieces.subList(1, pieces.size());
    if (contents(piece).equals("2")) {
      return finish(rest, reading);
    }
    long ways = 0;
    for (int row = 1; row < piece.size() - 1; row++) {
      List<String> above = piece.subList(0, row);
      List<String> below = piece.subList(row + 1, piece.size());
      if (contents(above).contains("2") && contents(below).contains("2")) {
        List<List<String>> next = new ArrayList<>(List.of(turned(above), turned(below)));
        next.addAll(rest);
        for (int cut = 0; cut < cutsAlong(piece.get(row), reading); cut++) {
          ways += finish(next, reading);
        }
      }
    }
    return ways;
  }

  private static int cutsAlong(String line, Reading reading) {
    int impurities = line.length() - line.replace("1", "").length();
    if (reading.crystalBlocks() && line.contains("2")) {
      return 0;
    }
    return reading.byLine() ? Math.min(1, impurities) : impurities;
  }

  private static String contents(List<String> piece) {
    return String.join("", piece).replace("0", "");
  }

  private static List<String> turned(List<String> rows) {
    List<String> columns = new ArrayList<>();
    for (int column = 0; column < rows.get(0).length(); column++) {
      StringBuilder line = new StringBuilder();
      for (String row : rows) {
        line.append(row.charAt(column));
      }
      columns.add(line.toString());
    }
    return columns;
  }
}
