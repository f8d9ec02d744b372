import java.util.Arrays;
import java.util.Random;

/** Prints one sheet for SEED and SIZE. Most sheets are rich in zeros, where mixed cuts pay. */
public class Generator {
  public static void main(String[] args) {
    Random random = new Random(mix(Long.parseLong(args[0])));
    int size = Integer.parseInt(args[1]);
    int longestSide = size <= 3 ? 2 : size <= 25 ? 3 : 4;
    int kind = random.nextInt(10);
    // A mix of directions can beat both all rows and all columns only from 3 x 3 upwards.
    int shortestSide = kind > 5 ? Math.min(3, longestSide) : 1;
    int rows = side(random, shortestSide, longestSide);
    int columns = side(random, shortestSide, longestSide);

    int[][] sheet = new int[rows][columns];
    if (kind == 0) {
      fillEvenly(sheet, random.nextBoolean() ? 9 : random.nextInt(10));
    } else if (kind <= 2) {
      scatter(sheet, random, 100);
    } else if (kind <= 5) {
      scatter(sheet, random, 20 + random.nextInt(40));
    } else {
      scatter(sheet, random, random.nextInt(25));
      plantRowAndColumn(sheet, random);
    }

    StringBuilder out = new StringBuilder().append(rows).append(' ').append(columns).append('\n');
    for (int[] row : sheet) {
      for (int digit : row) {
        out.append(digit);
      }
      out.append('\n');
    }
    System.out.print(out);
  }

  /** The larger of two draws, since few mistakes show on a thin sheet. */
  static int side(Random random, int shortest, int longest) {
    int choices = longest - shortest + 1;
    return shortest + Math.max(random.nextInt(choices), random.nextInt(choices));
  }

  static void fillEvenly(int[][] sheet, int digit) {
    for (int[] row : sheet) {
      Arrays.fill(row, digit);
    }
  }

  static void scatter(int[][] sheet, Random random, int percent) {
    for (int[] row : sheet) {
      for (int column = 0; column < row.length; column++) {
        row[column] = random.nextInt(100) < percent ? random.nextInt(10) : 0;
      }
    }
  }

  /** Puts one digit where it is worth most in a row, and one where it is worth most in a column. */
  static void plantRowAndColumn(int[][] sheet, Random random) {
    sheet[0][0] = 0;
    sheet[sheet.length - 1][0] = 1 + random.nextInt(9);
    sheet[0][sheet[0].length - 1] = 1 + random.nextInt(9);
  }

  /** Neighbouring seeds give java.util.Random nearly the same first value, so scramble them. */
  static long mix(long seed) {
    seed = (seed ^ (seed >>> 32)) * 0x9E3779B97F4A7C15L;
    seed = (seed ^ (seed >>> 29)) * 0x9E3779B97F4A7C15L;
    return seed ^ (seed >>> 32);
  }
}
