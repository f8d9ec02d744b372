class Sheet {
  private final String digits;
  private final int width;
  private final int[] memo = new int[1 << 16];

  Sheet(String[] rows) {
    digits = String.join("", rows);
    width = rows[0].length();
  }

  /** The best sum of the cells that are not yet cut off. */
  int best(int cut) {
    int first = Integer.numberOfTrailingZeros(~cut);
    if (first >= digits.length()) return 0;
    if (memo[cut] == 0) {
      int rowEnd = first - first % width + width;
      memo[cut] = 1 + Math.max(piece(cut, first, 1, rowEnd), piece(cut, first, width, digits.length()));
    }
    return memo[cut] - 1;
  }

  private int piece(int cut, int from, int step, int end) {
    int most = 0;
    for (int k = from, number = 0; k < end && (cut >> k & 1) == 0; k += step) {
      cut |= 1 << k;
      number = number * 10 + digits.charAt(k) - '0';
      most = Math.max(most, number + best(cut));
    }
    return most;
  }
}
