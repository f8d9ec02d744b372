package gavel.problem.statement;

import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import gavel.base.Resources;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns the LaTeX that statements use into HTML. A command that it does not know is shown as it is
 * written.
 */
final class LatexReader {
  /**
   * For each command or environment in latex.txt: how many arguments are passed over, and its kind
   * and value.
   */
  private static final Map<String, Rule> RULES =
      Resources.text(LatexReader.class, "latex.txt")
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("//"))
          .map(line -> line.split(" +: +", -1))
          .flatMap(
              sides ->
                  Stream.of(sides[1].split(" ", -1))
                      .map(name -> Map.entry(name, Rule.of(sides[0]))))
          .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

  private static final Pattern PICTURE =
      Pattern.compile("\\\\includegraphics(?:\\[[^]]*])?\\{([^}]*)}");
  private static final Pattern PARAGRAPH = Pattern.compile("\\n\\h*\\n\\s*+");
  private static final Pattern COMMENT = Pattern.compile("%.*(\\n\\h*+(?!\\n))?");

  /** The readers of packages add headings and sample exchanges in Markdown. */
  private static final Pattern HEADING = Pattern.compile("(?m)^## (.*)");

  private static final Pattern FENCE = Pattern.compile("(?m)^```\\n");

  private static final List<Map.Entry<String, String>> LIGATURES =
      List.of(
          Map.entry("---", "—"),
          Map.entry("--", "–"),
          Map.entry("``", "“"),
          Map.entry("''", "”"),
          Map.entry("`", "‘"),
          Map.entry("<<", "«"),
          Map.entry(">>", "»"),
          Map.entry("~", "\u00a0"));

  private final TexText text;
  private final UnaryOperator<String> pictures;
  private final UnaryOperator<String> standIns;
  private final Consumer<String> gaps;
  private final StringBuilder html = new StringBuilder();

  /** What ends each group and environment that is open, the innermost first. */
  private final Deque<String> closers = new ArrayDeque<>();

  private record Rule(int skipped, String kind, String value) {
    static Rule of(String written) {
      String[] words = written.split(" ", 3);
      return new Rule(Integer.parseInt(words[0]), words[1], words.length > 2 ? words[2] : "");
    }
  }

  /**
   * {@code pictures} gives the HTML for a picture's name, and {@code standIns} that for a part
   * which is left out. {@code gaps} hears what is shown only roughly.
   */
  LatexReader(
      String latex,
      UnaryOperator<String> pictures,
      UnaryOperator<String> standIns,
      Consumer<String> gaps) {
    this.standIns = standIns;
    text = new TexText(latex);
    this.pictures = pictures;
    this.gaps = gaps;
  }

  static Stream<String> picturesIn(String latex) {
    return PICTURE.matcher(latex).results().map(found -> found.group(1));
  }

  String html() {
    while (text.hasMore()) {
      step();
    }
    closers.forEach(html::append);
    return html.toString()
        .replaceAll("<tr><td>(?:\\s|<p></p>)*+</table>", "</table>")
        .replaceAll("(<[uo]l>)(?:\\s|<p></p>)*+", "$1");
  }

  private void step() {
    if (text.take(COMMENT).isPresent()
        || text.take(HEADING)
            .map(found -> html.append("<h2>").append(escapeXml10(found.group(1))).append("</h2>"))
            .isPresent()) {
      return;
    }
    if (text.take(FENCE).isPresent()) {
      preformatted(text.literally("\n```"));
    } else if (text.take(PARAGRAPH).isPresent()) {
      html.append("<p></p>");
    } else if (text.take("$$")) {
      formula(text.formula("$$"), true);
    } else if (text.take("$")) {
      formula(text.formula("$"), false);
    } else if (text.take("{")) {
      closers.push("");
    } else if (text.take("}")) {
      close();
    } else if (isInATable() && text.take("&")) {
      html.append("<td>");
    } else {
      text.command().ifPresentOrElse(this::command, this::character);
    }
  }

  private void character() {
    for (Map.Entry<String, String> ligature : LIGATURES) {
      // Code must show what is to be typed.
      if ((ligature.getKey().equals("~")
              || closers.stream().noneMatch(open -> open.contains("</code>")))
          && text.take(ligature.getKey())) {
        html.append(ligature.getValue());
        return;
      }
    }
    char sign = text.next();
    html.append(
        Character.isSurrogate(sign) ? String.valueOf(sign) : escapeXml10(String.valueOf(sign)));
  }

  private void command(String name) {
    if (text.expand(name)) {
      return;
    }
    switch (name) {
      case "begin" -> begin(text.argument());
      case "end" -> {
        text.argument();
        close();
      }
      case "(", "[" -> formula(text.formula(name.equals("(") ? "\\)" : "\\]"), name.equals("["));
      case "\\" -> {
        text.take(Pattern.compile("\\[-?[\\d.]+\\w+]"));
        html.append(isInATable() ? "<tr><td>" : "<br>");
      }
      case " ", "\n" -> html.append(' ');
      case "item" -> {
        html.append("<li>");
        text.insert("\\textbf{" + text.option() + "} ");
      }
      case "verb", "verb*", "lstinline" ->
          html.append("<code>")
              .append(
                  escapeXml10(
                      text.hasMore()
                          ? text.literally(String.valueOf(text.next()).replace('{', '}'))
                          : ""))
              .append("</code>");
      case "url" -> html.append("<code>").append(escapeXml10(text.argument())).append("</code>");
      case "newcommand", "newcommand*", "renewcommand", "providecommand", "def" -> text.define();
      case "includegraphics" -> {
        text.option();
        html.append(pictures.apply(text.argument().strip()));
      }
      case "tikz" -> {
        text.option();
        if (text.take(Pattern.compile("\\s*+[^{][^;]*;")).isEmpty()) {
          text.argument();
        }
        html.append(standIns.apply("a drawing"));
      }
      case "input", "include", "includesvg", "includestandalone" -> {
        text.option();
        html.append(standIns.apply("the file " + text.argument()));
      }
      case "illustration" -> {
        text.argument();
        text.insert(
            "\\begin{figure}\\includegraphics{"
                + text.argument()
                + "}\\caption{"
                + text.argument()
                + "}\\end{figure}");
      }
      case "multicolumn" -> {
        widenCell(text.argument());
        text.argument();
      }
      default ->
          Optional.ofNullable(RULES.get("\\" + name))
              .ifPresentOrElse(rule -> apply(name, rule), () -> unknown("\\" + name));
    }
  }

  private void begin(String name) {
    closers.push("");
    Optional.ofNullable(RULES.get(name))
        .ifPresentOrElse(
            rule -> apply(name, rule), () -> gaps.accept("the layout of '" + name + "'"));
  }

  private void apply(String name, Rule rule) {
    if (!rule.kind().equals("sign") && !rule.kind().equals("formula")) {
      text.option();
    }
    for (int i = 0; i < rule.skipped(); i++) {
      text.argument();
    }
    String end = "\\end{" + name + "}";
    switch (rule.kind()) {
      case "sign" -> html.append(rule.value());
      case "accent" ->
          html.append(
              escapeXml10(
                  Normalizer.normalize(
                      text.argument().replace("\\", "") + rule.value(), Normalizer.Form.NFC)));
      case "around" -> {
        text.insert(text.argument() + "}");
        closers.push("");
        open(rule.value());
      }
      case "from-here" -> open(rule.value());
      case "table" -> {
        open("table");
        html.append("<tr><td>");
      }
      case "heading" -> html.append("<h2>").append(name).append("</h2>");
      case "verbatim" -> {
        preformatted(text.literally(end));
        close();
      }
      case "formula" -> {
        formula(rule.value().replace("@", text.formula(end)), true);
        close();
      }
      case "drawing" -> {
        text.literally(end);
        html.append(standIns.apply("a drawing"));
        close();
      }
      default -> {}
    }
  }

  /** The tag lasts to the end of the innermost group. */
  private void open(String tag) {
    html.append('<').append(tag).append('>');
    closers.push("</" + tag + ">" + (closers.isEmpty() ? "" : closers.pop()));
  }

  private void widenCell(String columns) {
    int cell = html.lastIndexOf("<td>");
    if (cell >= 0 && columns.matches("\\d{1,2}")) {
      html.insert(cell + "<td".length(), " colspan=" + columns);
    }
  }

  private void close() {
    html.append(closers.isEmpty() ? "" : closers.pop());
  }

  private boolean isInATable() {
    return closers.stream().anyMatch(open -> open.contains("</table>"));
  }

  private void unknown(String command) {
    gaps.accept(command);
    html.append(escapeXml10(command)).append(' ');
  }

  private void formula(String tex, boolean isDisplayed) {
    html.append(new Formula(tex, isDisplayed).html());
  }

  private void preformatted(String code) {
    html.append("<pre tabindex=\"0\">").append(escapeXml10(code.stripTrailing())).append("</pre>");
  }
}
