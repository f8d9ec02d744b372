package gavel.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Aligned columns for a terminal. Cells must be escaped, and may be coloured. */
public final class Table {
  private static final Pattern COLOUR = Pattern.compile("\033\\[[0-9;]*m");

  private final String alignment;
  private final List<List<String>> rows = new ArrayList<>();

  /** {@code alignment} has an 'l' or an 'r' for each column. */
  public Table(String alignment) {
    this.alignment = alignment;
  }

  /** A row of one cell spans the table. */
  public Table row(String... cells) {
    rows.add(List.of(cells));
    return this;
  }

  @Override
  public String toString() {
    int[] widths = new int[alignment.length()];
    for (List<String> row : rows) {
      for (int i = 0; row.size() > 1 && i < row.size(); i++) {
        widths[i] = Math.max(widths[i], width(row.get(i)));
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        String padding = " ".repeat(Math.max(0, widths[i] - width(row.get(i))));
        line.append(alignment.charAt(i) == 'r' ? padding + row.get(i) : row.get(i) + padding)
            .append("  ");
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private static int width(String cell) {
    return FindingText.columns(COLOUR.matcher(cell).replaceAll(""));
  }
}
