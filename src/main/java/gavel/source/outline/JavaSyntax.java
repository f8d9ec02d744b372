package gavel.source.outline;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Position;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import gavel.base.BadInputException;
import gavel.base.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * The syntax tree of one of a problem's own Java files. The parser is slow to load, and is never
 * given a submission.
 */
public final class JavaSyntax {
  public static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  private final CompilationUnit tree;
  private final List<Integer> lineStarts = new ArrayList<>(List.of(0));

  /**
   * @throws BadInputException if it cannot be parsed
   */
  public JavaSyntax(String file, String text) {
    LINE_END.matcher(text).results().forEach(end -> lineStarts.add(end.end()));
    // The compiler enforces the language's rules, so the parser is as lenient as it can be.
    ParserConfiguration lenient =
        new ParserConfiguration()
            .setLanguageLevel(ParserConfiguration.LanguageLevel.BLEEDING_EDGE)
            .setAttributeComments(false);
    ParseResult<CompilationUnit> parsed = new JavaParser(lenient).parse(text);
    if (!parsed.isSuccessful()) {
      com.github.javaparser.Problem first = parsed.getProblem(0);
      int line =
          first
              .getLocation()
              .flatMap(tokens -> tokens.getBegin().getRange())
              .map(range -> range.begin.line)
              .orElse(0);
      throw new BadInputException(
          new Place(file, line),
          "cannot be parsed: "
              + StringUtils.abbreviate(StringUtils.normalizeSpace(first.getMessage()), 60));
    }
    tree = parsed.getResult().orElseThrow();
  }

  public CompilationUnit tree() {
    return tree;
  }

  /** The offset in the text at which a node starts. */
  public int start(Node node) {
    return offset(node.getBegin().orElseThrow());
  }

  public int end(Node node) {
    return offset(node.getEnd().orElseThrow()) + 1;
  }

  private int offset(Position position) {
    return lineStarts.get(position.line - 1) + position.column - 1;
  }
}
