package gavel.problem.shape.guess;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.Diagnostics;
import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.base.yaml.Yaml;
import gavel.problem.shape.Shape;
import gavel.problem.shape.ShapeReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Guesses the shape of inputs. It looks for a layout in a few small ones, and reads the others as
 * streams.
 */
public final class Guesser {
  private static final int LARGEST_SEARCHED = 32 << 10;
  private static final int MOST_SEARCHED = 12;
  private static final int MOST_LAYOUTS = 40;

  private final List<Data> inputs;
  private final boolean areTests;

  private Guesser(List<Data> inputs, boolean areTests) {
    Set<Key> seen = new HashSet<>();
    // Packages repeat a test in every group that it belongs to.
    this.inputs =
        new ArrayList<>(inputs.stream().filter(input -> seen.add(Key.of(input))).toList());
    this.areTests = areTests;
  }

  /**
   * The narrowest guess, and then any looser ones, each with fewer of the patterns that may be
   * chance. None if no layout is found.
   */
  public static List<Guess> fromTests(List<Data> inputs) {
    return new Guesser(inputs, true).guesses();
  }

  /**
   * Guesses from a generator's inputs. The lower bounds may be below anything that it generated.
   */
  public static Optional<Guess> fromGenerated(List<Data> inputs) {
    return new Guesser(inputs, false).guesses().stream().findFirst();
  }

  private List<Guess> guesses() {
    if (inputs.isEmpty()) {
      return List.of();
    }
    LayoutSearch search = new LayoutSearch(searched().stream().map(Guesser::lines).toList());
    return Stream.generate(search::next)
        .limit(MOST_LAYOUTS)
        .takeWhile(Optional::isPresent)
        .flatMap(layout -> survey(layout.orElseThrow()).stream())
        .map(this::written)
        .filter(guesses -> !guesses.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /**
   * The inputs in which to look for a layout: the first ones, which are mostly samples, and the
   * longest small ones, which have the fewest coincidences.
   */
  private List<Data> searched() {
    Map<Data, Integer> lengths = new LinkedHashMap<>();
    inputs.forEach(input -> lengths.put(input, input.head(LARGEST_SEARCHED).length));
    lengths.values().removeIf(length -> length == LARGEST_SEARCHED);
    Stream<Data> longest =
        lengths.keySet().stream()
            .sorted(Comparator.comparing(input -> -lengths.getOrDefault(input, 0)));
    return lengths.isEmpty()
        ? inputs.subList(0, 1)
        : Stream.concat(lengths.keySet().stream().limit(MOST_SEARCHED / 2), longest)
            .distinct()
            .limit(MOST_SEARCHED)
            .toList();
  }

  private static List<WordLine> lines(Data input) {
    return input.text().stripTrailing().lines().map(WordLine::of).toList();
  }

  /** Surveys all inputs. One that does not fit this layout is tried first on the next. */
  private Optional<Survey> survey(List<Block> layout) {
    Survey survey = new Survey(layout);
    for (int i = 0; i < inputs.size(); i++) {
      if (!reading(inputs.get(i), text -> survey.add(text.lines().map(WordLine::of).iterator()))) {
        Collections.swap(inputs, 0, i);
        return Optional.empty();
      }
    }
    return Optional.of(survey);
  }

  private List<Guess> written(Survey survey) {
    Map<String, Guess> byText = new LinkedHashMap<>();
    for (Looseness.Stage stage : Looseness.Stage.values()) {
      Looseness looseness = new Looseness(stage, survey.inputs(), areTests);
      String text = new ShapeWriter(survey, looseness).text();
      Diagnostics faults = new Diagnostics();
      if (!byText.containsKey(text)) {
        Optional<Shape> shape =
            Yaml.parse("guess", text, faults)
                .asMapping(faults)
                .flatMap(keys -> keys.get("input"))
                .flatMap(node -> ShapeReader.read(node, faults));
        // Only the first guess is checked, as a looser one fits whatever it fits.
        shape
            .filter(
                read ->
                    !byText.isEmpty()
                        || inputs.stream()
                            .allMatch(input -> reading(input, read::fitsApartFromBlanks)))
            .ifPresent(read -> byText.put(text, new Guess(text, read, looseness.doubtful())));
      }
    }
    return List.copyOf(byText.values());
  }

  private static boolean reading(Data input, Predicate<BufferedReader> action) {
    try (BufferedReader text = new BufferedReader(new InputStreamReader(input.open(), UTF_8))) {
      return action.test(text);
    } catch (IOException e) {
      throw new JudgeException("cannot read test data", e);
    }
  }
}
