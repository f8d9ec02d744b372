package gavel.report.classroom;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.apache.commons.lang3.Strings;

/** The words and signs that a unified diff changes, without the code and the layout around them. */
record WordEdits(List<AbstractDelta<String>> edits) {
  /** A string, a word with the bracket that makes it a call, an operator, or any other sign. */
  private static final Pattern WORD =
      Pattern.compile("\"[^\"]*\"|'[^']*'|\\w+\\(?|[<>=!+*/%-]=|\\+\\+|--|&&|\\|\\||//|\\*\\*|\\S");

  /** Keywords of C, C++ and Python that Java lacks, and names that are as fixed. */
  private static final Set<String> KEYWORDS =
      Set.of(
          "and",
          "or",
          "not",
          "in",
          "is",
          "elif",
          "pass",
          "True",
          "False",
          "None",
          "unsigned",
          "bool",
          "endl");

  static WordEdits of(String diff) {
    return new WordEdits(DiffUtils.diff(words(diff, "-"), words(diff, "+")).getDeltas());
  }

  /** The lines of code that start with one of these signs. */
  static Stream<String> lines(String diff, String... signs) {
    return diff.lines()
        .filter(line -> Strings.CS.startsWithAny(line, signs))
        .filter(line -> !line.startsWith("--- a/") && !line.startsWith("+++ b/"));
  }

  private static List<String> words(String diff, String side) {
    return lines(diff, " ", side)
        .flatMap(line -> WORD.matcher(line.substring(1)).results().map(MatchResult::group))
        .toList();
  }

  /** Equal for edits that differ only in what their variables are called. */
  List<String> withoutNames() {
    Map<String, String> numbers = new HashMap<>();
    List<String> words = new ArrayList<>();
    for (AbstractDelta<String> edit : edits) {
      for (List<String> side : List.of(edit.getSource().getLines(), edit.getTarget().getLines())) {
        for (String word : side) {
          boolean isAName = SourceVersion.isName(word) && !KEYWORDS.contains(word);
          words.add(isAName ? numbers.computeIfAbsent(word, absent -> "#" + numbers.size()) : word);
        }
        words.add("");
      }
    }
    return words;
  }
}
