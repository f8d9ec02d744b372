package gavel.problem.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.lang3.StringUtils;

/** Parses an input by its shape, and checks it. */
final class InputParser {
  private final InputScanner input;
  private final boolean keepValues;
  private final Map<String, Long> scope = new HashMap<>();
  private final FieldParser fields;
  private final Map<Integer, DemandCheck> spanning = new HashMap<>();

  /** The last values of the fields that must differ between turns. */
  private final Map<String, String> compared = new HashMap<>();

  private final List<Occurrence> found = new ArrayList<>();

  private final InputListener listener;

  InputParser(InputScanner input, boolean keepValues) {
    this(input, keepValues, InputListener.NONE);
  }

  InputParser(InputScanner input, InputListener listener) {
    this(input, false, listener);
  }

  private InputParser(InputScanner input, boolean keepValues, InputListener listener) {
    this.listener = listener;
    this.input = input;
    this.keepValues = keepValues;
    fields = new FieldParser(input, scope);
  }

  /**
   * Returns every value in input order, if values are kept. A graph's vertices come before the rest
   * of its lines.
   */
  List<Occurrence> parse(List<ShapeItem> items) throws Violation {
    read(items);
    input.endInput();
    return found;
  }

  private void read(List<ShapeItem> items) throws Violation {
    for (ShapeItem item : items) {
      if (item instanceof ShapeItem.Line line) {
        read(line);
      } else if (item instanceof ShapeItem.Repeat repeat) {
        read(repeat);
      } else if (item instanceof ShapeItem.Alternatives alternatives) {
        read(alternatives);
      } else {
        read((ShapeItem.Edges) item);
      }
    }
  }

  private void read(ShapeItem.Line line) throws Violation {
    for (Field field : line.fields()) {
      read(field);
    }
    input.endLine();
  }

  private void read(Field field) throws Violation {
    Range range = field.values().in(scope);
    Demands demands = field.demands();
    DemandCheck check =
        demands.acrossTurns()
            ? spanning.get(field.id())
            : demands.any() ? new DemandCheck(field) : null;
    boolean isCompared = compared.containsKey(field.name());
    LongStream.Builder values = keepValues || isCompared ? LongStream.builder() : null;
    long measure =
        fields.read(
            field,
            range,
            value -> {
              listener.value(field, range, value);
              if (check != null) {
                check.add(value, input.line());
              }
              if (values != null) {
                values.add(value);
              }
            });
    scope.put(field.name(), measure);
    if (field.length().isPresent()) {
      listener.length(field, measure, scope);
    }
    if (check != null && !demands.acrossTurns()) {
      check.finish(scope, input.line());
    }
    if (values != null) {
      Occurrence occurrence = new Occurrence(field, range, values.build().toArray(), check);
      compared.computeIfPresent(
          field.name(), (name, earlier) -> Arrays.toString(occurrence.values));
      keep(occurrence);
    }
  }

  private void read(ShapeItem.Repeat repeat) throws Violation {
    Optional<ShapeItem.OpenEnd> ending = repeat.ending();
    Range allowed = repeat.turns().in(scope);
    if (allowed.high() < 0) {
      throw input.violation(
          "lines cannot be repeated " + repeat.times().describe(scope) + " times");
    }
    long[] turns = {0};
    ending.ifPresent(end -> keep(new Occurrence(end.turns(), allowed, turns, null)));
    List<DemandCheck> checks = startChecks(repeat.nested());
    repeat.distinct().forEach(name -> compared.put(name, ""));
    TurnCheck turnCheck = new TurnCheck(repeat);
    for (; ending.isPresent() ? !isAt(ending.get()) : turns[0] < allowed.high(); turns[0]++) {
      long start = input.line();
      if (turns[0] >= allowed.high()) {
        throw miscounted(ending.orElseThrow(), turns[0] + 1);
      }
      read(repeat.nested());
      Optional<String> fault = turnCheck.add(scope, compared);
      if (fault.isPresent()) {
        throw Violation.on(start, fault.get());
      }
    }
    if (turns[0] < allowed.low()) {
      throw miscounted(ending.orElseThrow(), turns[0]);
    }
    finish(checks);
    ending.ifPresent(end -> listener.value(end.turns(), allowed, turns[0]));
    for (int i = 0; i < repeat.sums().size(); i++) {
      listener.sum(repeat.sums().get(i), turnCheck.total(i), scope);
    }
    if (repeat.sentinel().isPresent()) {
      input.restOfLine(Long.MAX_VALUE);
      input.endLine();
    }
  }

  private Violation miscounted(ShapeItem.OpenEnd ending, long turns) {
    return input.violation(
        "this makes "
            + turns
            + " repeats, but there must be "
            + ending.turns().values().describeBroken(turns, scope));
  }

  private boolean isAt(ShapeItem.OpenEnd ending) throws Violation {
    if (ending.sentinel().isEmpty()) {
      return input.isUsedUp();
    }
    if (input.isUsedUp()) {
      throw input.violation(
          "expected the line '" + ending.sentinel().get() + "', but the input ends");
    }
    return input.peekLine().equals(ending.sentinel().get());
  }

  private void read(ShapeItem.Alternatives alternatives) throws Violation {
    String word = StringUtils.substringBefore(StringUtils.normalizeSpace(input.peekLine()), " ");
    List<List<ShapeItem>> all = alternatives.all();
    int chosen =
        IntStream.range(0, all.size())
            .filter(i -> ShapeItem.Alternatives.firstField(all.get(i)).canStartWith(word, scope))
            .findFirst()
            .orElseThrow(
                () ->
                    word.isEmpty()
                        ? input.missing("one of the alternatives")
                        : input.violation("no alternative starts with '" + word + "'"));
    keep(
        new Occurrence(
            alternatives.chosen(), new Range(chosen, chosen), new long[] {chosen}, null));
    read(all.get(chosen));
  }

  private void read(ShapeItem.Edges edges) throws Violation {
    int place = found.size();
    List<DemandCheck> checks = startChecks(edges.nested());
    long[] ends = new GraphParser(edges, input, scope).read(this::read);
    finish(checks);
    if (keepValues) {
      found.add(place, new Occurrence(edges.ends(), edges.ends().values().in(scope), ends, null));
    }
  }

  private List<DemandCheck> startChecks(List<ShapeItem> turn) {
    return ShapeItem.spanning(turn).stream()
        .map(field -> spanning.compute(field.id(), (id, old) -> new DemandCheck(field)))
        .toList();
  }

  private void finish(List<DemandCheck> checks) throws Violation {
    for (DemandCheck check : checks) {
      check.finish(scope, input.line() - 1);
    }
  }

  private void keep(Occurrence occurrence) {
    if (keepValues) {
      found.add(occurrence);
    }
  }
}
