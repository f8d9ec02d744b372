package gavel.problem.shape;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.base.store.Data;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds the bounds that some inputs miss. Other bounds may rule one out, so the shape's edge cases
 * show how far an input can go.
 */
final class CoverageSurvey {
  /** One end of the range of a field's values, of a length or of a sum. */
  private record End(
      String subject, Expression bound, boolean isUpper, Notation notation, boolean isSize) {
    boolean isBeyond(long value, long other) {
      return isUpper ? value > other : value < other;
    }
  }

  /** How near to one end some inputs come. */
  private static final class Reach {
    final End end;
    long furthest;
    boolean touches;

    Reach(End end, long first) {
      this.end = end;
      furthest = first;
    }

    void add(long value, Range allowed) {
      furthest = end.isBeyond(value, furthest) ? value : furthest;
      touches |= value == (end.isUpper ? allowed.high() : allowed.low());
    }
  }

  private final List<ShapeItem> items;
  private final Parameters parameters;
  private final List<ShapeItem.Sum> sums;
  private final Set<Integer> openEnds = new LinkedHashSet<>();

  /** How far the edge cases go. */
  private final Map<End, Reach> possible = new LinkedHashMap<>();

  /** If so, the edge cases do not show how large an input can be. */
  private boolean someAreTooLarge;

  CoverageSurvey(List<ShapeItem> items, List<EdgeCase> edgeCases) {
    this.items = items;
    parameters = new Parameters(items);
    List<ShapeItem.Repeat> repeats = ShapeItem.all(ShapeItem.Repeat.class, items).toList();
    sums = repeats.stream().flatMap(repeat -> repeat.sums().stream()).toList();
    repeats.forEach(repeat -> repeat.ending().ifPresent(end -> openEnds.add(end.turns().id())));
    for (EdgeCase edgeCase : edgeCases) {
      Optional<String> text = edgeCase.textWithin(InputDraft.LONGEST_INPUT);
      text.ifPresent(input -> survey(Data.of(input), possible));
      someAreTooLarge |= text.isEmpty() && !hasValuesThatMustDiffer();
    }
  }

  /** Those may run out before a bound, so only an input that reaches it shows that one can. */
  private boolean hasValuesThatMustDiffer() {
    return ShapeItem.fields(items).anyMatch(field -> field.demands().forbidRepeats())
        || ShapeItem.all(ShapeItem.Repeat.class, items)
            .anyMatch(repeat -> !repeat.distinct().isEmpty())
        || ShapeItem.all(ShapeItem.Edges.class, items).anyMatch(edges -> edges.kind().simple());
  }

  /** Inputs that do not fit the shape reach nothing. */
  Coverage of(List<Data> inputs) {
    Map<End, Reach> reached = new HashMap<>();
    inputs.forEach(input -> survey(input, reached));
    Set<Coverage.Miss> missed = new LinkedHashSet<>();
    Set<String> outOfReach = new LinkedHashSet<>();
    for (Reach best : possible.values()) {
      End end = best.end;
      Optional<Reach> own = Optional.ofNullable(reached.get(end));
      Optional<String> nearest = own.map(reach -> end.notation.show(reach.furthest));
      boolean touches = own.filter(reach -> reach.touches).isPresent();
      boolean fallsShort = own.map(one -> end.isBeyond(best.furthest, one.furthest)).orElse(true);
      String bound = end.subject + " = " + end.bound.text();
      if (!touches && (best.touches || (someAreTooLarge && end.isSize && end.isUpper))) {
        missed.add(new Coverage.Miss(bound, nearest.filter(any -> end.bound.isConstant())));
      } else if (end.isSize && fallsShort) {
        missed.add(
            new Coverage.Miss(end.subject + " = " + end.notation.show(best.furthest), nearest));
      } else if (!touches) {
        outOfReach.add(bound);
      }
    }
    return new Coverage(List.copyOf(missed), List.copyOf(outOfReach));
  }

  private void survey(Data input, Map<End, Reach> all) {
    Listener listener = new Listener();
    try (Reader text = new InputStreamReader(input.open(), UTF_8)) {
      new InputParser(new InputScanner(text, true), listener).parse(items);
    } catch (Violation unfit) {
      return;
    } catch (IOException e) {
      throw new JudgeException("cannot read test data", e);
    }
    for (Reach own : listener.found()) {
      Reach total = all.computeIfAbsent(own.end, end -> own);
      total.touches |= own.touches;
      total.furthest =
          own.end.isBeyond(own.furthest, total.furthest) ? own.furthest : total.furthest;
    }
  }

  private static List<End> ends(String subject, Bounds bounds, Notation notation, boolean isSize) {
    return bounds.isExact()
        ? List.of()
        : List.of(
            new End(subject, bounds.low(), false, notation, isSize),
            new End(subject, bounds.high(), true, notation, isSize));
  }

  /** Surveys one input. */
  private final class Listener implements InputListener {
    // By a field's id, or a sum's position.
    final Map<Integer, List<Reach>> values = new LinkedHashMap<>();
    final Map<Integer, List<Reach>> lengths = new LinkedHashMap<>();
    final Map<Integer, List<Reach>> totals = new LinkedHashMap<>();

    List<Reach> found() {
      return Stream.of(values, lengths, totals)
          .flatMap(kind -> kind.values().stream())
          .flatMap(List::stream)
          .toList();
    }

    @Override
    public void value(Field field, Range allowed, long value) {
      boolean isTurns = openEnds.contains(field.id());
      if (field.isNumeric() && !(isTurns && allowed.high() == Long.MAX_VALUE)) {
        add(
            values,
            field.id(),
            value,
            allowed,
            () ->
                ends(
                    isTurns
                        ? SizeFields.TURNS
                        : field.name() + (field.length().isPresent() ? "[i]" : ""),
                    field.values(),
                    field.notation(),
                    field.length().isEmpty() && parameters.isCount(field)));
      }
    }

    @Override
    public void length(Field field, long length, Map<String, Long> scope) {
      Bounds bounds = field.length().orElseThrow();
      add(
          lengths,
          field.id(),
          length,
          bounds.in(scope),
          () -> ends(SizeFields.lengthOf(field), bounds, new Notation.Whole(), true));
    }

    @Override
    public void sum(ShapeItem.Sum sum, long total, Map<String, Long> scope) {
      String subject = "the sum of " + sum.each().text();
      add(
          totals,
          sums.indexOf(sum),
          total,
          new Range(0, sum.most().value(scope)),
          () -> List.of(new End(subject, sum.most(), true, new Notation.Whole(), true)));
    }

    private void add(
        Map<Integer, List<Reach>> found,
        int id,
        long value,
        Range allowed,
        Supplier<List<End>> ends) {
      List<Reach> both = found.get(id);
      if (both == null) {
        both = ends.get().stream().map(end -> new Reach(end, value)).toList();
        found.put(id, both);
      }
      for (Reach reach : both) {
        reach.add(value, allowed);
      }
    }
  }
}
