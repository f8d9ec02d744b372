package gavel.problem.shape;

import gavel.base.Diagnostics;
import gavel.base.yaml.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.EnumUtils;

/** Reads which kind of values a field has. */
record NotationReader(Diagnostics diagnostics) {
  private static final String USUAL_TEXT = "a-zA-Z0-9!-~";
  private static final int MOST_DECIMALS = 18;

  /** With no {@code decimals}, a range such as 0.0..9.5 has as many as it is written with. */
  Optional<Notation> numbers(Node range, Optional<Node> decimals) {
    int written = BoundsReader.decimalsOf(range);
    Optional<Range> places =
        decimals.isEmpty()
            ? Optional.of(new Range(written, written))
            : new BoundsReader(diagnostics)
                .bounds(decimals.get(), List.of())
                .map(bounds -> bounds.in(Map.of()));
    if (places.filter(some -> some.low() < 0 || some.high() > MOST_DECIMALS).isPresent()) {
      diagnostics.error(range.place(), "'decimals' must be from 0 to " + MOST_DECIMALS);
      return Optional.empty();
    }
    return places.map(
        some ->
            some.high() == 0
                ? new Notation.Whole()
                : new Notation.Real((int) some.low(), (int) some.high()));
  }

  Optional<Notation> keywords(Node list) {
    List<String> words = list.asTexts(diagnostics).stream().distinct().toList();
    if (!words.isEmpty() && words.stream().allMatch(word -> word.matches("[+-]?\\d+"))) {
      diagnostics.error(
          list.place(),
          "expected a range such as 1..100; for just these numbers, write {words: ["
              + String.join(", ", words)
              + "]}");
      return Optional.empty();
    }
    return words(list);
  }

  Optional<Notation> words(Node list) {
    List<String> words = list.asTexts(diagnostics).stream().distinct().toList();
    if (words.isEmpty()
        || !words.stream()
            .allMatch(word -> word.matches("\\S+") && word.length() < InputScanner.LONGEST_WORD)) {
      diagnostics.error(list.place(), "expected short words with no blanks, such as [push, pop]");
      return Optional.empty();
    }
    return Optional.of(new Notation.Keywords(words));
  }

  /** Characters and ranges, as in {@code a-z0-9_}. A dash at either end stands for itself. */
  Optional<Notation> letters(Node alphabet) {
    return alphabet
        .as(
            NotationReader::expand,
            "characters and rising ranges with no blanks, such as a-z or \".#\"",
            diagnostics)
        .map(letters -> new Notation.Letters(letters, Notation.Spaces.NONE));
  }

  Optional<Notation> text(Node.Mapping keys) {
    Notation.Spaces spaces =
        keys.get("spaces")
            .flatMap(
                node ->
                    node.as(
                        typed ->
                            Optional.ofNullable(
                                    EnumUtils.getEnumIgnoreCase(Notation.Spaces.class, typed))
                                .filter(kind -> kind != Notation.Spaces.NONE),
                        "single or any",
                        diagnostics))
            .orElse(Notation.Spaces.SINGLE);
    return keys.get("alphabet")
        .orElse(new Node.Scalar(keys.place(), USUAL_TEXT))
        .as(
            typed -> expand(typed.replace(" ", "")),
            "characters and rising ranges, such as a-z",
            diagnostics)
        .map(letters -> new Notation.Letters(letters + " ", spaces));
  }

  private static Optional<String> expand(String typed) {
    StringBuilder letters = new StringBuilder();
    int next = 0;
    while (next < typed.length()) {
      boolean range = next + 2 < typed.length() && typed.charAt(next + 1) == '-';
      char first = typed.charAt(next);
      char last = range ? typed.charAt(next + 2) : first;
      if (last < first) {
        return Optional.empty();
      }
      IntStream.rangeClosed(first, last).forEach(letter -> letters.append((char) letter));
      next += range ? 3 : 1;
    }
    int[] distinct = letters.chars().distinct().toArray();
    boolean printable =
        IntStream.of(distinct).allMatch(c -> c > ' ' && !Character.isSurrogate((char) c));
    return printable && distinct.length > 0
        ? Optional.of(new String(distinct, 0, distinct.length))
        : Optional.empty();
  }
}
