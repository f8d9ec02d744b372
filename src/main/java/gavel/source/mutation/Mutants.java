package gavel.source.mutation;

import gavel.base.BadInputException;
import gavel.base.store.Data;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.outline.JavaSyntax;
import gavel.source.outline.Syntax;
import gavel.source.outline.Tokens;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Makes the mutants of a source. Some will not compile, and some behave as the original. */
public final class Mutants {
  private static final int LONGEST_QUOTE = 60;

  private Mutants() {}

  /**
   * Returns the mutants in the order of files and lines. Each keeps the original's line numbers.
   *
   * @throws BadInputException if the source is in another language, or is Java that cannot be
   *     parsed
   */
  public static List<Mutant> of(Source source) {
    return source.units().stream()
        .flatMap(
            file ->
                editsOf(source.language(), file).stream()
                    .map(splice -> apply(source, file, splice)))
        .toList();
  }

  /** The changes that make one file's mutants, in the order of lines. It throws as {@link #of}. */
  public static List<TextEdit> editsOf(Language language, SourceFile file) {
    Stream<TextEdit> splices =
        switch (Syntax.ofLanguage(language.family())) {
          case JAVA -> JavaMutations.in(file);
          case C -> new TokenMutations(Tokens.ofC(file.text()), false).all();
          case PYTHON -> new TokenMutations(Tokens.ofPython(file.text()), true).all();
          case JAVASCRIPT, KOTLIN, RUST, GO, OTHER ->
              throw new BadInputException(
                  file.name()
                      + " is "
                      + language.name()
                      + ", and only Java, C, C++ and Python can be mutated");
        };
    return splices.sorted(Comparator.comparingInt(TextEdit::line)).toList();
  }

  private static Mutant apply(Source source, SourceFile file, TextEdit splice) {
    String text = file.text();
    String lostLines =
        "\n"
            .repeat(
                (int)
                    JavaSyntax.LINE_END
                        .matcher(text)
                        .region(splice.from(), splice.to())
                        .results()
                        .count());
    String mutated =
        text.substring(0, splice.from()) + splice.text() + lostLines + text.substring(splice.to());
    String was = brief(text.substring(splice.quoteFrom(), splice.quoteTo()));
    String now =
        brief(
            mutated.substring(
                splice.quoteFrom(), splice.quoteTo() + mutated.length() - text.length()));
    List<SourceFile> files =
        source.units().stream()
            .map(
                other -> other.equals(file) ? new SourceFile(file.name(), Data.of(mutated)) : other)
            .toList();
    return new Mutant(
        file.name(),
        splice.line(),
        now.matches(";|pass") ? "drop " + was : was + " → " + now,
        splice.method(),
        source.withUnits(files));
  }

  private static String brief(String code) {
    String line = code.strip().replaceAll("\\s+", " ");
    return line.length() <= LONGEST_QUOTE ? line : line.substring(0, LONGEST_QUOTE) + "...";
  }
}
