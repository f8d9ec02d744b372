package gavel.problem.shape.guess;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Statistics on the letters and lengths of one cell's words, or of its lines of text. */
final class WordSurvey {
  private static final int LARGEST_VOCABULARY = 6;
  private static final int MOST_WORDS = 64;
  private static final int LETTERS_THAT_SHOW_A_CLASS = 6;
  private static final List<String> CLASSES = List.of("a-z", "A-Z", "0-9");

  final LongSummaryStatistics lengths = new LongSummaryStatistics();
  private final SortedMap<Character, Long> letters = new TreeMap<>();
  private final Set<String> vocabulary = new LinkedHashSet<>();
  private final List<Formula> lengthFormulas;
  private final Map<Character, Integer> inThisGrid = new HashMap<>();
  private @Nullable Set<Character> uniqueLetters;
  private boolean hasOddSpaces;

  WordSurvey(List<Integer> visible) {
    lengthFormulas =
        new ArrayList<>(
            Formula.over(
                visible,
                EnumSet.of(
                    Formula.Form.NAME,
                    Formula.Form.LESS_ONE,
                    Formula.Form.PLUS_ONE,
                    Formula.Form.TWICE)));
  }

  /** The digits of numbers are counted only roughly, unless an earlier value gives their length. */
  void see(String word, boolean isNumber, long[] cells) {
    lengths.accept(word.length());
    lengthFormulas.removeIf(length -> length.value(cells) != word.length());
    if (vocabulary.size() <= MOST_WORDS) {
      vocabulary.add(word);
    }
    if (!isNumber || !lengthFormulas.isEmpty() || lengths.getCount() < 1000) {
      hasOddSpaces |= word.startsWith(" ") || word.contains("  ");
      for (int i = 0; i < word.length(); i++) {
        char letter = word.charAt(i);
        letters.merge(letter, 1L, Long::sum);
        inThisGrid.merge(letter, 1, Integer::sum);
      }
    } else if (!letters.containsKey(word.charAt(0)) || letters.size() < 10) {
      word.chars().forEach(digit -> letters.putIfAbsent((char) digit, 1L));
    }
  }

  void endGrid() {
    Set<Character> once =
        inThisGrid.keySet().stream()
            .filter(letter -> inThisGrid.getOrDefault(letter, 0) == 1)
            .collect(Collectors.toCollection(TreeSet::new));
    if (uniqueLetters != null) {
      once.retainAll(uniqueLetters);
    }
    uniqueLetters = once;
    inThisGrid.clear();
  }

  /**
   * The letters that every grid has exactly once, such as a start. There are none where most
   * letters are rare.
   */
  Set<Character> uniqueLetters() {
    return uniqueLetters == null
            || letters.size() > LARGEST_VOCABULARY + 2
            || 2 * uniqueLetters.size() > letters.size() + 1
            || uniqueLetters.size() == letters.size()
            || letters.keySet().stream().allMatch(Character::isDigit)
        ? Set.of()
        : uniqueLetters;
  }

  /** A formula for the length. One that counts nothing else is preferred. */
  Optional<Formula> length(Set<Integer> counts) {
    return lengthFormulas.stream()
        .min(Comparator.comparingDouble(length -> RowGuesses.costOf(length, counts)))
        .filter(
            length ->
                lengths.getMin() < lengths.getMax()
                    || (lengths.getMax() > 1 && length.form() == Formula.Form.NAME));
  }

  /** The words, if the same few recur. */
  Optional<Set<String>> vocabulary() {
    return Optional.of(vocabulary)
        .filter(
            words ->
                words.size() <= LARGEST_VOCABULARY
                    && lengths.getMax() > 1
                    && 2L * words.size() <= lengths.getCount());
  }

  boolean hasOddSpaces() {
    return hasOddSpaces;
  }

  /**
   * The alphabet as a shape writes it. In a grid the commonest letter comes first, because
   * shrinking moves towards the first.
   */
  String alphabet(boolean commonestFirst) {
    List<Character> left = new ArrayList<>(letters.keySet());
    left.remove((Character) ' ');
    StringBuilder alphabet = new StringBuilder();
    for (String range : CLASSES) {
      List<Character> members =
          left.stream()
              .filter(letter -> range.charAt(0) <= letter && letter <= range.charAt(2))
              .toList();
      if (members.size() >= LETTERS_THAT_SHOW_A_CLASS
          && (lengths.getSum() < 200 || members.size() == range.charAt(2) - range.charAt(0) + 1)) {
        alphabet.append(range);
        left.removeAll(members);
      }
    }
    left.sort(
        Comparator.<Character, Boolean>comparing(letter -> letter == '-')
            .thenComparing(letter -> commonestFirst ? -letters.getOrDefault(letter, 0L) : 0));
    left.forEach(alphabet::append);
    return alphabet.toString();
  }

  /** The commonest letter, and how many times as common it is as the next, if that is much. */
  Optional<Map.Entry<Character, Long>> weight() {
    List<Map.Entry<Character, Long>> ranked =
        letters.entrySet().stream()
            .sorted(Map.Entry.<Character, Long>comparingByValue().reversed())
            .toList();
    return ranked.size() < 2
        ? Optional.empty()
        : Optional.of(
                Map.entry(
                    ranked.get(0).getKey(),
                    Math.min(5, ranked.get(0).getValue() / ranked.get(1).getValue())))
            .filter(weight -> weight.getValue() > 1);
  }

  /** The different words, up to a bound. */
  Set<String> words() {
    return vocabulary;
  }
}
