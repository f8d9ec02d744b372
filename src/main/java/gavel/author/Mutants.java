package gavel.author;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Position;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import gavel.core.BadInputException;
import gavel.core.Place;
import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.store.Data;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes the mutants of a Java source. Some will not compile, and some behave as the original. */
public final class Mutants {
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");
  private static final int LONGEST_QUOTE = 60;

  private final Source source;
  private final SourceFile file;
  private final String text;
  private final List<Integer> lineStarts = new ArrayList<>(List.of(0));

  private Mutants(Source source, SourceFile file) {
    this.source = source;
    this.file = file;
    text = file.text();
    LINE_END.matcher(text).results().forEach(end -> lineStarts.add(end.end()));
  }

  /**
   * In the order of files and lines. Each mutant keeps the original's line numbers.
   *
   * @throws BadInputException if the source is not Java, or cannot be parsed
   */
  public static List<Mutant> of(Source source) {
    if (!source.language().isJava()) {
      throw new BadInputException(source.name() + " is not Java, and only Java can be mutated");
    }
    return source.units().stream().flatMap(file -> new Mutants(source, file).all()).toList();
  }

  private Stream<Mutant> all() {
    return parse().stream()
        .flatMap(node -> Mutations.of(node).stream())
        .map(this::apply)
        .sorted(Comparator.comparingInt(Mutant::line));
  }

  private CompilationUnit parse() {
    // The compiler has the last word on the language's rules, so the parser checks none.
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
          new Place(file.name(), line), "cannot be mutated: " + brief(first.getMessage()));
    }
    return parsed.getResult().orElseThrow();
  }

  private Mutant apply(Mutations.Change change) {
    int from = change.after().map(this::end).orElseGet(() -> start(change.within()));
    int to = change.before().map(this::start).orElseGet(() -> end(change.within()));
    String lostLines = "\n".repeat((int) LINE_END.matcher(text).region(from, to).results().count());
    String mutated = text.substring(0, from) + change.text() + lostLines + text.substring(to);

    int quoteStart = start(change.shown());
    int quoteEnd = end(change.shown());
    String was = brief(text.substring(quoteStart, quoteEnd));
    String now = brief(mutated.substring(quoteStart, quoteEnd + mutated.length() - text.length()));
    int line = change.before().orElse(change.within()).getBegin().orElseThrow().line;
    List<SourceFile> files =
        source.files().stream()
            .map(
                other -> other.equals(file) ? new SourceFile(file.name(), Data.of(mutated)) : other)
            .toList();
    return new Mutant(
        file.name(),
        line,
        now.equals(";") ? "drop " + was : was + " → " + now,
        Source.of(source.name(), source.language(), files));
  }

  private int start(Node node) {
    return offset(node.getBegin().orElseThrow());
  }

  private int end(Node node) {
    return offset(node.getEnd().orElseThrow()) + 1;
  }

  private int offset(Position position) {
    return lineStarts.get(position.line - 1) + position.column - 1;
  }

  private static String brief(String code) {
    String line = code.strip().replaceAll("\\s+", " ");
    return line.length() <= LONGEST_QUOTE ? line : line.substring(0, LONGEST_QUOTE) + "...";
  }
}
