package gavel.report;

import gavel.base.SafeText;
import gavel.judge.result.Evidence;
import gavel.judge.result.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A titled block of escaped text, cut to a readable size, with the first difference marked. */
public record Panel(String title, List<Line> lines, boolean cutBefore, boolean cutAfter) {
  private static final int LINES_BEFORE_MARK = 3;
  private static final int MOST_REMARKS = 100;
  private static final Pattern MARKED = Pattern.compile("\\p{Zs}|\\S+|\\s|");

  /** How much of a text is shown. */
  public record Size(int lines, int columns) {
    public static final Size NONE = new Size(0, 0);
    public static final Size TERMINAL = new Size(24, 100);
    public static final Size PAGE = new Size(60, 400);
  }

  /**
   * One line, in three parts.
   *
   * @param number empty in a log, where lines have none
   * @param mark the first difference; it is "" where the line or the text ends too soon
   * @param unseen what the mark stands on, if that cannot be seen, such as "line break"; else ""
   */
  public record Line(
      String number, String before, Optional<String> mark, String unseen, String after) {}

  public Panel {
    lines = List.copyOf(lines);
  }

  /** Test data, with line numbers. */
  public static Panel of(String title, Excerpt excerpt, Size size) {
    String text = excerpt.text();
    List<String> all = List.of(text.split("\n", -1));
    int mark = excerpt.mark().orElse(-1);
    int markedLine =
        mark < 0 ? -1 : (int) text.substring(0, mark).chars().filter(c -> c == '\n').count();
    boolean endsWithBreak = all.get(all.size() - 1).isEmpty() && markedLine < all.size() - 1;
    int count = endsWithBreak ? all.size() - 1 : all.size();
    int first = Math.max(0, markedLine - LINES_BEFORE_MARK);
    int end = Math.min(count, first + size.lines());
    List<Line> lines = new ArrayList<>();
    for (int i = first; i < end; i++) {
      String number = Long.toString(excerpt.firstLine() + i);
      lines.add(
          i == markedLine
              ? marked(
                  number,
                  all.get(i),
                  mark - text.lastIndexOf('\n', mark - 1) - 1,
                  unseen(text, mark),
                  size.columns())
              : plain(number, all.get(i), size.columns()));
    }
    return new Panel(
        title, lines, excerpt.cutBefore() || first > 0, excerpt.cutAfter() || end < count);
  }

  /**
   * Panels for the input, the expected output and the output. One with an empty title is left out.
   */
  public static List<Panel> ofExcerpts(
      Evidence.Titles titles, Excerpt input, Excerpt expected, Excerpt output, Size size) {
    return Stream.of(
            of(Words.line(titles.input()), input, size),
            of(Words.line(titles.expected()), expected, size),
            of(Words.line(titles.output()), output, size))
        .filter(panel -> !panel.title().isEmpty())
        .toList();
  }

  /** Compiler messages, a stack trace or the like. Its lines run longer than those of test data. */
  public static Panel ofLog(String title, String log, Size size) {
    // One space for a tab keeps a compiler's caret under the right character.
    List<String> all = log.stripTrailing().replace('\t', ' ').lines().toList();
    List<Line> lines =
        all.stream().limit(size.lines()).map(line -> plain("", line, 3 * size.columns())).toList();
    return new Panel(title, lines, false, all.size() > lines.size());
  }

  /** Whole and with its tabs, so that a copy of it applies. */
  public static Panel ofDiff(String title, String diff) {
    List<Line> lines =
        diff.lines()
            .map(line -> new Line("", SafeText.escape(line), Optional.empty(), "", ""))
            .toList();
    return new Panel(title, lines, false, false);
  }

  /** One on each line, in the form that editors can jump from. */
  static Panel ofRemarks(List<Evidence.Remark> remarks, Size size) {
    return ofLog(
        "findings",
        remarks.stream()
            .map(
                remark ->
                    remark.line()
                        + (remark.column() > 0 ? ":" + remark.column() : "")
                        + ": "
                        + StringUtils.normalizeSpace(remark.message()))
            .collect(Collectors.joining("\n")),
        new Size(MOST_REMARKS, size.columns()));
  }

  public boolean isLog() {
    return lines.stream().anyMatch(line -> line.number().isEmpty());
  }

  private static Line plain(String number, String text, int columns) {
    return new Line(
        number, SafeText.escapeLine(Words.clip(text, columns)), Optional.empty(), "", "");
  }

  private static String unseen(String text, int mark) {
    if (mark == text.length()) {
      return "ends here";
    }
    char marked = text.charAt(mark);
    if (Character.isSpaceChar(marked)) {
      return Character.getName(marked).toLowerCase(Locale.ROOT);
    }
    return marked == '\n' ? "line break" : "";
  }

  private static Line marked(String number, String text, int column, String unseen, int columns) {
    int lead = text.codePointCount(0, column);
    int start = lead > columns * 2 / 3 ? text.offsetByCodePoints(column, -columns / 2) : 0;
    String before = (start > 0 ? "..." : "") + text.substring(start, column);
    String rest =
        Words.clip(text.substring(column), columns - before.codePointCount(0, before.length()));
    Matcher token = MARKED.matcher(rest);
    int markEnd = token.lookingAt() ? token.end() : 0;
    // The line is escaped as a whole, since a sequence that needs escaping could span two parts.
    String whole = SafeText.escapeLine(before + rest);
    int from = SafeText.escapeLine(before).length();
    int to = SafeText.escapeLine(before + rest.substring(0, markEnd)).length();
    return new Line(
        number,
        whole.substring(0, from),
        Optional.of(whole.substring(from, to)),
        unseen,
        whole.substring(to));
  }
}
