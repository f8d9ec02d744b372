package gavel.author.stress;

import gavel.problem.shape.ShrinkStep;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shrinking steps for an input that fits no shape; a validator must reject the illegal results.
 * Each deletion is tried alone, and also with a lower value for each number that might count what
 * was deleted.
 */
final class TextShrinkSteps {
  private static final Pattern NUMBER = Pattern.compile("0|-?[1-9]\\d{0,17}");
  private static final int MOST_LINES = 64;
  private static final int MOST_WORDS = 2000;
  private static final int MOST_COUNTS = 6;
  private static final int LARGEST_SQUARE = 24;

  private final List<List<String>> lines;
  private final List<ShrinkStep> found = new ArrayList<>();

  private final List<ShrinkStep.FineTuning> fineTuning = new ArrayList<>();

  private TextShrinkSteps(String input) {
    lines = input.lines().map(line -> List.of(line.strip().split(" +"))).toList();
  }

  static List<ShrinkStep> shrinkSteps(String input) {
    TextShrinkSteps reducer = new TextShrinkSteps(input);
    reducer.dropLines();
    reducer.dropColumns();
    reducer.dropWithinLines();
    reducer.lowerNumbers();
    reducer.found.addAll(reducer.fineTuning);
    return reducer.found;
  }

  private void dropLines() {
    ShrinkStep.forEachRun(
        lines.size(),
        (start, length) -> addDeletion(start, length, copy -> cut(copy, start, length)));
  }

  /** Treats the final lines that are as wide as the last one as a grid. */
  private void dropColumns() {
    if (lines.size() < 2) {
      return;
    }
    int width = width(lines.get(lines.size() - 1));
    int firstRow = lines.size() - 1;
    while (firstRow > 1 && width(lines.get(firstRow - 1)) == width) {
      firstRow--;
    }
    int top = firstRow;
    forEachPart(
        width,
        (start, length) -> {
          Consumer<List<List<String>>> columns =
              copy -> copy.subList(top, copy.size()).forEach(row -> narrow(row, start, length));
          addDeletion(top, length, columns);
          if (length == 1 && lines.size() - top == width && width <= LARGEST_SQUARE) {
            IntStream.range(top, lines.size())
                .forEach(row -> addDeletion(top, 1, columns.andThen(copy -> cut(copy, row, 1))));
          }
        });
  }

  private void dropWithinLines() {
    for (int i = 0; i < Math.min(lines.size(), MOST_LINES); i++) {
      int line = i;
      forEachPart(
          width(lines.get(line)),
          (start, length) ->
              addDeletion(line, length, copy -> narrow(copy.get(line), start, length)));
    }
  }

  private void lowerNumbers() {
    if (lines.stream().mapToInt(List::size).sum() > MOST_WORDS) {
      return;
    }
    for (Word word : words(lines.size()).toList()) {
      if (NUMBER.matcher(word.text()).matches()) {
        long value = Long.parseLong(word.text());
        Function<Long, String> lowered = lower -> edited(copy -> word.set(copy, lower.toString()));
        found.add(() -> ShrinkStep.leaps(0, value).map(lowered));
        fineTuning.add(() -> ShrinkStep.towards(0, value).map(lowered));
      }
      // A row of digits with no spaces is simplified digit by digit.
      if (word.text().matches("\\d{2,64}")) {
        for (int i = 0; i < word.text().length(); i++) {
          zeroDigit(word, i);
        }
      }
    }
  }

  private void zeroDigit(Word word, int index) {
    String zeroed = new StringBuilder(word.text()).replace(index, index + 1, "0").toString();
    if (!zeroed.equals(word.text())) {
      found.add(() -> Stream.of(edited(copy -> word.set(copy, zeroed))));
    }
  }

  private record Word(int line, int index, String text) {
    void set(List<List<String>> copy, String other) {
      copy.get(line).set(index, other);
    }
  }

  private Stream<Word> words(int beforeLine) {
    return IntStream.range(0, beforeLine).boxed().flatMap(this::wordsOn);
  }

  private Stream<Word> wordsOn(int line) {
    List<String> words = lines.get(line);
    return IntStream.range(0, words.size()).mapToObj(i -> new Word(line, i, words.get(i)));
  }

  /** A count is usually at the very top, or on the line before the things that it counts. */
  private Stream<Word> likelyCounts(int line) {
    return IntStream.of(0, line - 1)
        .filter(candidate -> 0 <= candidate && candidate < line)
        .distinct()
        .boxed()
        .flatMap(candidate -> wordsOn(candidate).limit(MOST_COUNTS))
        .filter(word -> NUMBER.matcher(word.text()).matches());
  }

  private void addDeletion(int line, int amount, Consumer<List<List<String>>> deletion) {
    found.add(
        () -> {
          Stream<Consumer<List<List<String>>>> recounted =
              likelyCounts(line)
                  .filter(count -> Long.parseLong(count.text()) >= amount)
                  .map(count -> deletion.andThen(copy -> count.set(copy, less(count, amount))));
          return Stream.concat(recounted, Stream.of(deletion)).map(this::edited);
        });
  }

  private static String less(Word count, int amount) {
    return Long.toString(Long.parseLong(count.text()) - amount);
  }

  private String edited(Consumer<List<List<String>>> edit) {
    List<List<String>> copy = new ArrayList<>();
    lines.forEach(line -> copy.add(new ArrayList<>(line)));
    edit.accept(copy);
    return copy.stream().map(line -> String.join(" ", line) + "\n").collect(Collectors.joining());
  }

  /** Never offers a whole line: a validator may accept an empty line that breaks a solution. */
  private static void forEachPart(int width, BiConsumer<Integer, Integer> action) {
    ShrinkStep.forEachRun(
        width,
        (start, length) -> {
          if (length < width) {
            action.accept(start, length);
          }
        });
  }

  /** A line of one word is a row of characters. */
  private static int width(List<String> line) {
    return line.size() == 1 ? line.get(0).length() : line.size();
  }

  private static void narrow(List<String> line, int start, int length) {
    if (line.size() == 1) {
      line.set(0, new StringBuilder(line.get(0)).delete(start, start + length).toString());
    } else {
      cut(line, start, length);
    }
  }

  private static void cut(List<?> list, int start, int length) {
    list.subList(start, start + length).clear();
  }
}
