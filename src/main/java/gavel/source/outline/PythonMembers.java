package gavel.source.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Lists the functions, classes and variables of a Python file and of its classes. */
public final class PythonMembers {
  private static final Pattern DECLARATION =
      Pattern.compile("(?U)(?:(?:async\\s+)?def|(class))\\s+(\\w+)|(\\w+)\\s*(?::[^=\\n]+)?=(?!=)");
  private static final Pattern USED_BY_A_FRAMEWORK =
      Pattern.compile(
          "(?i)set_?up.*|tear_?down.*|test.*|pytest.*|load_tests|__\\w+__|maxDiff|longMessage");

  /** A statement's first line with its continuations. {@code start} comes after its indentation. */
  private record Line(int indent, int start, int end) {}

  private final String file;
  private final String code;
  private final List<Line> lines = new ArrayList<>();
  private final List<Member> members = new ArrayList<>();

  private PythonMembers(String file, String text) {
    this.file = file;
    // Strings become brackets of the same length, so that their line breaks end no statement.
    code =
        PythonOutliner.COMMENT_OR_STRING
            .matcher(text)
            .replaceAll(
                found ->
                    found.group().startsWith("#") || found.group().length() < 2
                        ? " ".repeat(found.group().length())
                        : "(" + " ".repeat(found.group().length() - 2) + ")")
            .replace("\\\n", "  ");
  }

  public static List<Member> of(String file, String text) {
    PythonMembers found = new PythonMembers(file, text);
    found.splitIntoLines();
    found.addAll(0, found.lines.size(), "");
    return found.members;
  }

  private void splitIntoLines() {
    int depth = 0;
    int start = 0;
    for (int i = 0; i <= code.length(); i++) {
      char next = i < code.length() ? code.charAt(i) : '\n';
      depth += "([{".indexOf(next) >= 0 ? 1 : ")]}".indexOf(next) >= 0 ? -1 : 0;
      if (next == '\n' && depth <= 0) {
        int indent = StringUtils.indexOfAnyBut(code.substring(start, i), " \t");
        if (indent >= 0) {
          lines.add(new Line(indent, start + indent, i));
        }
        start = i + 1;
      }
    }
  }

  private void addAll(int from, int to, String prefix) {
    int firstDecorator = from;
    for (int at = from, next; at < to; at = next) {
      Line line = lines.get(at);
      next = at + 1;
      while (next < to && lines.get(next).indent() > line.indent()) {
        next++;
      }
      Matcher declared = DECLARATION.matcher(code).region(line.start(), line.end());
      if (declared.lookingAt()) {
        String name = declared.group(2) == null ? declared.group(3) : declared.group(2);
        int start = lines.get(firstDecorator).start();
        boolean runsByItself =
            USED_BY_A_FRAMEWORK.matcher(name).matches()
                || code.substring(start, line.start()).contains("autouse");
        members.add(
            new Member(
                file + "#" + prefix + name,
                name,
                start,
                line.start() - line.indent(),
                lines.get(next - 1).end(),
                runsByItself));
        if (declared.group(1) != null) {
          addAll(at + 1, next, prefix + name + ".");
        }
      }
      if (code.charAt(line.start()) != '@') {
        firstDecorator = next;
      }
    }
  }
}
