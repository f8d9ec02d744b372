package gavel.source.outline;

import gavel.source.outline.Outline.Need;
import gavel.source.outline.Outline.Trait;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The outline of a Kotlin file. Its symbols are the simple names of top-level declarations. */
final class KotlinOutliner {
  /** An operator is used without its name, so every file may need it. */
  private static final String OPERATORS = "any operator";

  private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierPart}++");
  private static final Pattern INPUT =
      Pattern.compile("\\b(?:readln|readlnOrNull|readLine)\\b|System\\.`in`");
  private static final Pattern PACKAGE = Pattern.compile("(?mU)^[ \\t]*+package\\s++([\\w.]++)");

  private final String text;
  private final Tokens tokens;
  private final String ownPackage;
  private final Set<String> declared = new HashSet<>(Set.of("main"));
  private final Set<String> offers = new HashSet<>();
  private final Set<String> signatures = new HashSet<>();

  KotlinOutliner(String text) {
    this.text = text;
    tokens = Tokens.ofWords(text);
    ownPackage = PACKAGE.matcher(text).results().findFirst().map(m -> m.group(1)).orElse("");
  }

  Outline outline() {
    int depth = 0;
    for (int i = 0; i < tokens.size(); i++) {
      depth += tokens.isAnyOf(i, "{", "(") ? 1 : tokens.isAnyOf(i, "}", ")") ? -1 : 0;
      if (depth <= 0 && declares(i)) {
        read(i);
      }
    }
    boolean starts = tokens.holds("fun", "main", "(");
    boolean readsInput = INPUT.matcher(text).find();
    Set<Trait> traits =
        Outline.holding(
            Map.of(
                Trait.STARTS,
                starts,
                Trait.READS_INPUT,
                readsInput,
                Trait.UNIT_TEST,
                tokens.holds("kotlin", ".", "test") || tokens.holds("org", ".", "junit")));
    // A file with a main that reads input solves another problem. It offers nothing, even if a name
    // matches.
    return new Outline(traits, starts && readsInput ? Set.of() : offers, signatures, needs(), "");
  }

  private boolean declares(int at) {
    return tokens.isAnyOf(at, "fun", "val", "var", "class", "interface", "object", "typealias")
        && !tokens.at(at - 1).equals("::")
        && !tokens.at(at + 1).equals("interface");
  }

  private void read(int keyword) {
    int name = nameAfter(keyword);
    if (!tokens.isWord(name) || tokens.at(name).equals("main")) {
      return;
    }
    declared.add(tokens.at(name));
    List<String> modifiers = List.of(tokens.at(keyword - 2), tokens.at(keyword - 1));
    if (!modifiers.contains("private")) {
      offers.add(modifiers.contains("operator") ? OPERATORS : tokens.at(name));
      int end = tokens.at(keyword).equals("fun") ? tokens.after(name + 1, ")") : name + 1;
      signatures.add(ownPackage + " " + tokens.join(keyword, end));
    }
  }

  /** The index of the declared name, after any type parameters and an extension's receiver. */
  private int nameAfter(int keyword) {
    int name = pastTypeArguments(keyword + 1);
    while (true) {
      int next = pastTypeArguments(name + 1);
      next += tokens.at(next).equals("?") ? 1 : 0;
      if (!tokens.at(next).equals(".")) {
        return name;
      }
      name = next + 1;
    }
  }

  private int pastTypeArguments(int at) {
    return tokens.at(at).equals("<") ? tokens.after(at, ">") : at;
  }

  /** Takes the words of the whole text, as a string template may hold code. */
  private List<Need> needs() {
    Stream<String> words = WORD.matcher(text).results().map(MatchResult::group);
    return Stream.concat(words.filter(word -> !declared.contains(word)), Stream.of(OPERATORS))
        .distinct()
        .map(symbol -> new Need(Need.Kind.UNIT, symbol, List.of()))
        .toList();
  }
}
