package gavel.language.mutation;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CallableDeclaration;
import gavel.core.BadInputException;
import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.language.outline.JavaSyntax;
import gavel.store.Data;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Makes the mutants of a Java source. Some will not compile, and some behave as the original. */
public final class Mutants {

  private static final int LONGEST_QUOTE = 60;

  private final Source source;
  private final SourceFile file;
  private final String text;
  private final JavaSyntax syntax;

  private Mutants(Source source, SourceFile file) {
    this.source = source;
    this.file = file;
    text = file.text();
    syntax = new JavaSyntax(file.name(), text);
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
    return syntax.tree().stream()
        .flatMap(node -> Mutations.of(node).stream())
        .map(this::apply)
        .sorted(Comparator.comparingInt(Mutant::line));
  }

  private Mutant apply(Mutations.Change change) {
    int from = change.after().map(syntax::end).orElseGet(() -> syntax.start(change.within()));
    int to = change.before().map(syntax::start).orElseGet(() -> syntax.end(change.within()));
    String lostLines =
        "\n".repeat((int) JavaSyntax.LINE_END.matcher(text).region(from, to).results().count());
    String mutated = text.substring(0, from) + change.text() + lostLines + text.substring(to);

    int quoteStart = syntax.start(change.shown());
    int quoteEnd = syntax.end(change.shown());
    String was = brief(text.substring(quoteStart, quoteEnd));
    String now = brief(mutated.substring(quoteStart, quoteEnd + mutated.length() - text.length()));
    int line = change.before().orElse(change.within()).getBegin().orElseThrow().line;
    List<SourceFile> files =
        source.units().stream()
            .map(
                other -> other.equals(file) ? new SourceFile(file.name(), Data.of(mutated)) : other)
            .toList();
    return new Mutant(
        file.name(),
        line,
        now.equals(";") ? "drop " + was : was + " → " + now,
        change.within().stream(Node.TreeTraversal.PARENTS)
            .filter(CallableDeclaration.class::isInstance)
            .findFirst()
            .map(method -> ((CallableDeclaration<?>) method).getNameAsString()),
        source.withUnits(files));
  }

  private static String brief(String code) {
    String line = code.strip().replaceAll("\\s+", " ");
    return line.length() <= LONGEST_QUOTE ? line : line.substring(0, LONGEST_QUOTE) + "...";
  }
}
