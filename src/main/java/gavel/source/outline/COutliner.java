package gavel.source.outline;

import gavel.source.outline.Outline.Need;
import gavel.source.outline.Outline.Trait;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The outline of a C or C++ file. Its symbols are the names of functions, classes and globals. */
final class COutliner {
  private static final Pattern INCLUDE =
      Pattern.compile("#\\s*include\\s*([<\"])([^>\"]+).*", Pattern.DOTALL);
  private static final Pattern TEST_FRAMEWORK =
      Pattern.compile("(?i)(gtest|catch2?|doctest|cunit|criterion|unity)\\b.*");

  private final Tokens tokens;
  private final String path;
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private final Set<String> offers = new HashSet<>();
  private final Set<String> defines = new HashSet<>();
  private final Set<Need> needs = new LinkedHashSet<>();
  private int openConditions;

  COutliner(String path, String text) {
    this.path = path;
    tokens = Tokens.ofWords(text);
  }

  Outline outline() {
    offers.addAll(
        List.of("file " + FilenameUtils.getName(path), "stem " + FilenameUtils.getBaseName(path)));
    for (int next = 0; next < tokens.size(); ) {
      next = declaration(next);
    }
    for (int i = 0; i < tokens.size(); i++) {
      // Old C calls a function that nothing has declared.
      if (tokens.isWord(i) && tokens.at(i + 1).equals("(") && !offers.contains(tokens.at(i))) {
        needs.add(new Need(Need.Kind.UNIT_OR_LIBRARY, tokens.at(i), List.of()));
      }
    }
    if (tokens.holdsAnyOf("scanf", "cin", "stdin", "getchar", "gets")) {
      traits.add(Trait.READS_INPUT);
    }
    return new Outline(traits, offers, defines, List.copyOf(needs), "");
  }

  /** Reads one directive or top-level declaration, and returns where the next one starts. */
  private int declaration(int start) {
    int bracket = -1;
    for (int i = start; i < tokens.size(); ) {
      String token = tokens.at(i);
      if (token.startsWith("#")) {
        openConditions += tokens.conditionChange(i);
        directive(token);
        return i + 1;
      } else if (token.equals("{") && bracket >= 0) {
        function(start, bracket, true);
        return tokens.after(i, "}");
      } else if (token.equals("{") && !tokens.isAnyOf(start, "namespace", "extern")) {
        type(start, i);
        return tokens.after(i, "}");
      } else if (token.equals(";") && bracket >= 0) {
        function(start, bracket, false);
        return i + 1;
      } else if (bracket < 0
          && tokens.isAnyOf(i, ";", "=", "[")
          && !tokens.at(i - 1).equals("operator")
          && !tokens.at(i - 2).equals("operator")) {
        variable(start, i);
        return endOfStatement(i);
      } else if (tokens.isAnyOf(i, "{", "}")) {
        return i + 1;
      }
      bracket = bracket < 0 && token.equals("(") ? i : bracket;
      i = token.equals("(") ? tokens.after(i, ")") : i + 1;
    }
    return tokens.size();
  }

  private int endOfStatement(int from) {
    int end = from;
    while (end < tokens.size() && !tokens.at(end).equals(";")) {
      end = tokens.at(end).equals("{") ? tokens.after(end, "}") : end + 1;
    }
    return end + 1;
  }

  private void directive(String line) {
    Matcher include = INCLUDE.matcher(line);
    if (!include.matches()) {
      return;
    }
    String name = include.group(2).replace('\\', '/');
    if (TEST_FRAMEWORK.matcher(name).matches()) {
      traits.add(Trait.UNIT_TEST);
    }
    boolean quoted = include.group(1).equals("\"");
    String folder = FilenameUtils.getPath(path);
    List<String> places =
        quoted
            ? List.of(folder, "", folder + "include/", folder + "../include/")
            : List.of(folder + "include/", folder + "../include/");
    List<String> paths =
        places.stream()
            .flatMap(place -> Stream.ofNullable(FilenameUtils.normalize(place + name, true)))
            .toList();
    needs.add(new Need(Need.Kind.TEXT, quoted ? "file " + FilenameUtils.getName(name) : "", paths));
    if (quoted) {
      needs.add(
          new Need(
              Need.Kind.UNIT_OR_LIBRARY, "stem " + FilenameUtils.getBaseName(name), List.of()));
    }
  }

  private void function(int start, int bracket, boolean hasBody) {
    int name = bracket - 1;
    while (name > start && !tokens.isWord(name)) {
      name--;
    }
    if (!hasBody) {
      needs.add(new Need(Need.Kind.UNIT, tokens.at(name), List.of()));
    } else if (tokens.at(name).equals("main") && !tokens.at(name - 1).equals("::")) {
      traits.add(Trait.STARTS);
      if (openConditions == 0) {
        traits.add(Trait.LINKS_MAIN);
      }
    } else {
      define(start, name, tokens.after(bracket, ")"));
    }
  }

  /** A class needs the file that defines its methods, if there is one. */
  private void type(int start, int brace) {
    for (int i = start; i < brace; i++) {
      if (tokens.isAnyOf(i, "class", "struct") && tokens.isWord(i + 1)) {
        needs.add(new Need(Need.Kind.UNIT, tokens.at(i + 1), List.of()));
      }
    }
  }

  private void variable(int start, int end) {
    if (tokens.at(start).equals("extern")) {
      IntStream.range(start + 1, end)
          .filter(tokens::isWord)
          .forEach(i -> needs.add(new Need(Need.Kind.UNIT, tokens.at(i), List.of())));
    } else if (end - start >= 2
        && tokens.isWord(end - 1)
        && !tokens.isAnyOf(
            start, "using", "typedef", "const", "constexpr", "class", "struct", "namespace")) {
      define(start, end - 1, end);
    }
  }

  private void define(int start, int name, int end) {
    if (!tokens.isAnyOf(start, "static", "inline", "template")) {
      int qualifier = name - (tokens.at(name - 1).equals("~") ? 3 : 2);
      offers.add(tokens.at(name));
      if (tokens.at(qualifier + 1).equals("::")) {
        offers.add(tokens.at(qualifier));
      }
      defines.add(tokens.join(start, end));
    }
  }
}
