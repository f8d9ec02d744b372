package gavel.problem.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.ext.footnotes.FootnoteDefinition;
import org.commonmark.ext.footnotes.FootnoteReference;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;

/** Writes Markdown as LaTeX, with only the packages that problemtools loads. */
final class LatexWriter {
  private static final Map<String, String> SIGNS =
      Map.ofEntries(
          Map.entry("\\", "\\textbackslash{}"),
          Map.entry("^", "\\textasciicircum{}"),
          Map.entry("~", "\\textasciitilde{}"),
          Map.entry("<", "\\textless{}"),
          Map.entry(">", "\\textgreater{}"),
          Map.entry("|", "\\textbar{}"),
          Map.entry("≤", "$\\le$"),
          Map.entry("≥", "$\\ge$"),
          Map.entry("≠", "$\\ne$"),
          Map.entry("−", "$-$"),
          Map.entry("→", "$\\to$"),
          Map.entry("∞", "$\\infty$"));

  /** A symbol, where several in a row are a word. */
  private static final Pattern LONE_GREEK =
      Pattern.compile("(?<!\\p{IsGreek})[α-ξπρσ-ω](?!\\p{IsGreek})");

  private LatexWriter() {}

  private static String greek(MatchResult letter) {
    String name =
        Character.getName(letter.group().charAt(0))
            .replaceFirst(".* ", "")
            .toLowerCase(Locale.ROOT)
            .replace("lamda", "lambda");
    return Matcher.quoteReplacement("\\(\\" + name + "\\)");
  }

  static String escape(String text) {
    return text.codePoints()
        .mapToObj(Character::toString)
        .map(sign -> "#$%&_{}".contains(sign) ? "\\" + sign : SIGNS.getOrDefault(sign, sign))
        .collect(Collectors.joining())
        .replace("--", "-\\kern0pt-\\kern0pt{}")
        .replace("$$", "${}$");
  }

  static String of(Node node) {
    String inner =
        String.join(
            node instanceof TableRow ? " & " : "",
            childrenOf(node).stream().map(LatexWriter::of).toList());
    return inline(node, inner).orElseGet(() -> block(node, inner));
  }

  private static Optional<String> inline(Node node, String inner) {
    if (node instanceof Text text) {
      return Optional.of(
          LONE_GREEK
              .matcher(
                  escape(text.getLiteral())
                      .replaceAll("(?<![^\\s(])\"(?=\\S)", "``")
                      .replace("\"", "''"))
              .replaceAll(LatexWriter::greek));
    } else if (node instanceof HtmlInline html) {
      return Optional.of(escape(html.getLiteral()));
    } else if (node instanceof Code code) {
      return Optional.of("\\texttt{" + escape(code.getLiteral()) + "}");
    } else if (node instanceof Formula formula) {
      return Optional.of(
          formula.isDisplayed ? "\\[" + formula.tex + "\\]" : "\\(" + formula.tex + "\\)");
    } else if (node instanceof Emphasis || node instanceof StrongEmphasis) {
      return Optional.of((node instanceof Emphasis ? "\\emph{" : "\\textbf{") + inner + "}");
    } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
      return Optional.of(node instanceof SoftLineBreak ? "\n" : "\\newline\n");
    } else if (node instanceof FootnoteReference note) {
      return Optional.of("\\textsuperscript{" + escape(note.getLabel()) + "}");
    } else if (node instanceof Link link) {
      String address = "\\texttt{" + escape(link.getDestination()) + "}";
      return Optional.of(
          inner.equals(escape(link.getDestination())) ? address : inner + " (" + address + ")");
    } else if (node instanceof Image picture) {
      return Optional.of(
          picture.getDestination().isEmpty()
              ? inner
              : "\\includegraphics[width=0.6\\textwidth,height=0.25\\textheight,keepaspectratio]{"
                  + picture.getDestination()
                  + "}");
    }
    return Optional.empty();
  }

  private static String block(Node node, String inner) {
    if (node instanceof Paragraph) {
      return inner + "\n\n";
    } else if (node instanceof Heading heading) {
      return (heading.getLevel() <= 2 ? "\\section*{" : "\\subsection*{") + inner + "}\n\n";
    } else if (node instanceof FencedCodeBlock code) {
      return verbatim(code.getLiteral());
    } else if (node instanceof IndentedCodeBlock code) {
      return verbatim(code.getLiteral());
    } else if (node instanceof HtmlBlock html) {
      return escape(html.getLiteral()) + "\n\n";
    } else if (node instanceof BulletList || node instanceof OrderedList) {
      return environment(node instanceof BulletList ? "itemize" : "enumerate", inner);
    } else if (node instanceof ListItem) {
      return (node.getParent() instanceof OrderedList list
              ? "\\item[" + (list.getMarkerStartNumber() + childrenOf(list).indexOf(node)) + ".] "
              : "\\item{} ")
          + inner;
    } else if (node instanceof FootnoteDefinition note) {
      return "\\textsuperscript{" + escape(note.getLabel()) + "}" + inner;
    } else if (node instanceof BlockQuote) {
      return environment("quote", inner);
    } else if (node instanceof ThematicBreak) {
      return "\\noindent\\hrulefill\n\n";
    } else if (node instanceof TableRow) {
      return "{}" + inner + " \\\\\n";
    } else if (node instanceof TableHead) {
      return inner + "\\hline\n";
    } else if (node instanceof TableBlock) {
      String columns =
          childrenOf(node.getFirstChild().getFirstChild()).stream()
              .map(cell -> ((TableCell) cell).getAlignment())
              .map(
                  side ->
                      side == TableCell.Alignment.RIGHT
                          ? "r"
                          : side == TableCell.Alignment.CENTER ? "c" : "l")
              .collect(Collectors.joining());
      return environment(
          "center", "\\begin{tabular}{" + columns + "}\n" + inner + "\\end{tabular}\n");
    }
    return inner;
  }

  private static String verbatim(String code) {
    return environment("verbatim", code.replace("\\end{verbatim}", "\\end {verbatim}"));
  }

  private static String environment(String name, String body) {
    return "\\begin{" + name + "}\n" + body.stripTrailing() + "\n\\end{" + name + "}\n\n";
  }

  private static List<Node> childrenOf(Node node) {
    List<Node> children = new ArrayList<>();
    for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
      children.add(child);
    }
    return children;
  }
}
