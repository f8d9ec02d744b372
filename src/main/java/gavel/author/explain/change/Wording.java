package gavel.author.explain.change;

import gavel.author.explain.code.Code;
import gavel.author.explain.code.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * Undoes slips in the text that a program prints: a misspelt word, a missing blank or full stop.
 */
public final class Wording {
  private static final Pattern WORD = Pattern.compile("(?<![%\\\\\\w.{])[A-Za-z]{2,}");
  private static final int MOST_CONTEXT = 3;
  private static final int MOST_BORROWED = 6;

  /** What a failed test expected, and what it got. */
  public record Mismatch(String expected, String actual) {}

  private final Draft draft;
  private final Code code;
  private final List<Integer> literals;

  Wording(Draft draft) {
    this.draft = draft;
    code = draft.code;
    literals =
        IntStream.range(0, code.size())
            .filter(i -> code.isString(i) && !code.at(i).matches("(?s)(\"\"\"|''').*"))
            .boxed()
            .toList();
  }

  /** Whether a statement writes to the output. */
  public static boolean prints(Code code, Span statement) {
    return IntStream.range(statement.first(), statement.end())
        .anyMatch(i -> code.is(i, "print", "println", "printf", "puts", "putchar", "cout"));
  }

  /** {@code borrowed} are the literals of accepted programs, with their quotes. */
  void propose(List<Mismatch> mismatches, Collection<String> borrowed) {
    Set<String> expected = new TreeSet<>();
    mismatches.forEach(
        one ->
            WORD.matcher(one.expected()).results().map(MatchResult::group).forEach(expected::add));
    rewrite(1, text -> WORD.matcher(text).replaceAll(word -> nearest(word.group(), expected)));
    mismatches.forEach(this::firstDifference);
    rewrite(1.9, text -> text + " ");
    rewrite(2.4, text -> text + "\\n");
    rewrite(2.4, text -> text.replaceFirst("(\\\\n|[ .:!])$", ""));
    rewrite(2.6, text -> text.replaceFirst("^%c", " %c"));
    for (int literal : literals) {
      String own = code.at(literal);
      boolean isRead = code.is(literal - 2, "scanf");
      borrowed.stream()
          .filter(other -> !other.equals(own) && conversions(other) == conversions(own))
          .sorted(Comparator.comparingInt(other -> distance(own, other)))
          .limit(isRead ? 2 : MOST_BORROWED)
          .forEach(
              other ->
                  draft.replace(
                      2.5 + 2.0 * distance(own, other) / (own.length() + other.length()),
                      literal,
                      other));
      if (code.is(literal - 2, "input") || (code.is(literal - 2, "print") && code.isJava())) {
        draft.replace(2, literal, "\"\"");
      }
    }
    for (int i = 0; i < code.size() && code.isJava(); i++) {
      if (code.is(i, "print", "println") && code.is(i - 1, ".") && !code.is(i + 2, ")")) {
        draft.replace(2.2, i, code.is(i, "print") ? "println" : "print");
      }
    }
  }

  private static int conversions(String format) {
    return StringUtils.countMatches(format, '%');
  }

  private static int distance(String one, String other) {
    return LevenshteinDistance.getDefaultInstance()
        .apply(StringUtils.left(one, 100), StringUtils.left(other, 100));
  }

  private static String nearest(String word, Set<String> expected) {
    return expected.contains(word)
        ? word
        : expected.stream()
            .filter(
                other -> other.equalsIgnoreCase(word) || 3 * distance(word, other) <= word.length())
            .min(Comparator.comparingInt(other -> distance(word, other)))
            .orElse(word);
  }

  /** Puts what was expected in place of what was printed, on the first line where they differ. */
  private void firstDifference(Mismatch mismatch) {
    List<String> wanted = mismatch.expected().lines().map(String::strip).toList();
    List<String> printed = mismatch.actual().lines().map(String::strip).toList();
    IntStream.range(0, Math.min(wanted.size(), printed.size()))
        .filter(line -> !wanted.get(line).equals(printed.get(line)))
        .findFirst()
        .ifPresent(line -> difference(wanted.get(line), printed.get(line)));
  }

  private void difference(String wanted, String printed) {
    int start = StringUtils.indexOfDifference(wanted, printed);
    int shared =
        StringUtils.getCommonPrefix(
                StringUtils.reverse(wanted.substring(start)),
                StringUtils.reverse(printed.substring(start)))
            .length();
    String right = wanted.substring(start, wanted.length() - shared);
    // Numbers are computed, so to write one into a literal would only fit this test.
    if (right.chars().anyMatch(c -> Character.isDigit(c) || "\"'\\%".indexOf(c) >= 0)) {
      return;
    }
    int end = printed.length() - shared;
    String wrong = printed.substring(start, end);
    for (int before = MOST_CONTEXT; before >= 0; before--) {
      for (int after = MOST_CONTEXT; after >= 0; after--) {
        String left = printed.substring(Math.max(0, start - before), start);
        String tail = StringUtils.left(printed.substring(end), after);
        if (!(left + wrong + tail).isEmpty()) {
          String from = Pattern.quote(left + wrong + tail);
          String to = Matcher.quoteReplacement(left + right + tail);
          rewrite(wrong.length() > 3 ? 2.7 : 1.6, text -> text.replaceFirst(from, to));
        }
      }
    }
    if (shared == 0 && wrong.isEmpty()) {
      rewrite(1.6, text -> text.replaceFirst("(\\\\n)?$", Matcher.quoteReplacement(right) + "$1"));
    }
  }

  /** Proposes it for each literal that it changes, and for all of those together. */
  private void rewrite(double cost, UnaryOperator<String> change) {
    List<Change> all = new ArrayList<>();
    for (int literal : literals) {
      String quote = code.at(literal).substring(0, 1);
      String text = code.at(literal).substring(1, code.at(literal).length() - 1);
      String changed = change.apply(text);
      if (!changed.equals(text) && !(code.is(literal - 2, "scanf") && !text.startsWith("%c"))) {
        all.add(Change.of(code, literal, literal + 1, quote + changed + quote));
      }
    }
    all.forEach(one -> draft.add(cost, one));
    if (all.size() > 1) {
      draft.add(cost, all);
    }
  }
}
