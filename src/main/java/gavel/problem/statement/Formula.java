package gavel.problem.statement;

import java.util.Set;
import org.apache.commons.text.StringEscapeUtils;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Node;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;

/**
 * TeX between $ or $$ signs in a statement. Markdown leaves it alone, and KaTeX sets it in the
 * browser.
 */
final class Formula extends CustomNode {
  final String tex;
  final boolean isDisplayed;

  Formula(String tex, boolean isDisplayed) {
    this.tex = tex;
    this.isDisplayed = isDisplayed;
  }

  String html() {
    return "<span class=\"formula"
        + (isDisplayed ? " displayed" : "")
        + "\">"
        + StringEscapeUtils.escapeXml10(tex)
        + "</span>";
  }

  /** As in Pandoc, a single $ must touch its formula, so "$5 and $6" is text. */
  static final class Reader implements InlineContentParserFactory, InlineContentParser {
    @Override
    public Set<Character> getTriggerCharacters() {
      return Set.of('$');
    }

    @Override
    public InlineContentParser create() {
      return this;
    }

    @Override
    public ParsedInline tryParse(InlineParserState state) {
      Scanner text = state.scanner();
      int signs = text.matchMultiple('$');
      Position start = text.position();
      while (text.hasNext() && text.peek() != '$') {
        text.next('\\');
        text.next();
      }
      String tex = text.getSource(start, text.position()).getContent();
      boolean isAFormula =
          text.matchMultiple('$') == signs
              && !tex.isBlank()
              && (signs > 1 || (tex.equals(tex.strip()) && !Character.isDigit(text.peek())));
      return isAFormula
          ? ParsedInline.of(new Formula(tex, signs == 2), text.position())
          : ParsedInline.none();
    }
  }

  record Writer(HtmlNodeRendererContext context) implements NodeRenderer {
    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
      return Set.of(Formula.class);
    }

    @Override
    public void render(Node node) {
      context.getWriter().raw(((Formula) node).html());
    }
  }
}
