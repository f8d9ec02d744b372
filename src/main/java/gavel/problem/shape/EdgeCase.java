package gavel.problem.shape;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * One input at the bounds of a shape. Courses keep these as tests, so a released shape must give
 * the same bytes for ever.
 */
public final class EdgeCase {
  private static final int ATTEMPTS = 40;

  /** How often an input is drawn at its full size before it is made smaller. */
  private static final int ATTEMPTS_AT_FULL_SIZE = 4;

  private static final int OUTLINES_PER_DISTANCE = 16;

  /**
   * What the input aims at.
   *
   * @param raised the ids of the parameters that are at their upper bounds; the others are at their
   *     lower
   * @param style of the values that are no parameters
   */
  record Aim(Set<Integer> raised, ValueStyle style) {}

  private final List<ShapeItem> items;
  private final Parameters parameters;
  private final Aim aim;

  EdgeCase(List<ShapeItem> items, Parameters parameters, Aim aim) {
    this.items = items;
    this.parameters = parameters;
    this.aim = aim;
  }

  /** The size, from 1 to 100, of a random input that is most like it. */
  public int nearestSize() {
    return aim.raised().isEmpty() ? 1 : 100;
  }

  /**
   * An input that fits the shape, the same on every machine. Variant 0 is the edge case itself.
   * Later ones keep its parameters and have random values, for a validator that refuses it.
   */
  public String text(int variant) {
    return draw(variant, InputDraft.LONGEST_INPUT, true)
        .orElseGet(() -> new InputGenerator(items, variant, false).generate(nearestSize()));
  }

  /** The edge case, if one is found that has at most so many characters. */
  Optional<String> textWithin(int room) {
    return draw(0, room, false);
  }

  private Optional<String> draw(int variant, int room, boolean mayCutToFit) {
    // A style that does not fit gives way to random values, which must not be another edge case's.
    Random random = new Random(InputGenerator.mix(variant) + aim.style().name().hashCode());
    Map<Integer, Long> inwards = Map.of();
    IdentityHashMap<ShapeItem.Repeat, Long> capacities = new IdentityHashMap<>();
    long ceiling = Long.MAX_VALUE;
    int failures = 0;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      // The first failure is put down to the parameters, and later ones to equal values.
      boolean varies = failures > 1;
      Aim current = varies || variant > 0 ? new Aim(aim.raised(), ValueStyle.ANY) : aim;
      EdgeCaseDrawer drawer =
          new EdgeCaseDrawer(random, parameters, current, inwards, ceiling, varies, capacities);
      InputDraft draft = new InputDraft(items, drawer, false, room);
      try {
        String text = draft.text();
        InputGenerator.requireLegal(items, text);
        return Optional.of(text);
      } catch (DrawFailure e) {
        if (draft.isTooLong() && !mayCutToFit) {
          break;
        }
        // Random values may do for an outer repeat, but they would shorten an inner one.
        boolean isLastAtFullSize = failures + 1 >= ATTEMPTS_AT_FULL_SIZE;
        Optional<ShapeItem.Repeat> exhausted = drawer.exhausted();
        if (exhausted.filter(capacities::containsKey).isPresent()) {
          inwards = nearestLegal(random, capacities);
        } else if (exhausted
            .filter(repeat -> isLastAtFullSize || !items.contains(repeat))
            .isPresent()) {
          capacities.put(exhausted.get(), Long.MAX_VALUE);
          failures = 0;
        } else if (draft.isTooLong() || ++failures >= ATTEMPTS_AT_FULL_SIZE) {
          ceiling = Math.min(drawer.largestCount(), InputDraft.LONGEST_INPUT) / 2;
        } else if (failures == 1) {
          inwards = nearestLegal(random, capacities);
        }
      }
    }
    return Optional.empty();
  }

  /**
   * How far each parameter must be from its bound for an input to exist: with {@code n: 1..9, k:
   * 1..n-1}, n cannot be 1. This finds any distances that work, and then shortens each.
   */
  private Map<Integer, Long> nearestLegal(Random random, Map<ShapeItem.Repeat, Long> capacities) {
    Map<Integer, Long> inwards = new HashMap<>();
    for (int tries = 0; !isLegal(inwards, capacities); tries++) {
      int bits = tries / OUTLINES_PER_DISTANCE;
      if (bits == Long.SIZE - 1) {
        return Map.of();
      }
      parameters.ids().forEach(id -> inwards.put(id, random.nextBoolean() ? 1L << bits : 0));
    }
    shorten(inwards, parameters.ids(), capacities);
    // A later parameter that has moved to its bound may have made room for an earlier one.
    shorten(inwards, parameters.ids(), capacities);
    // The raised parameters come first, so another gives way if that lets them grow.
    for (int id : parameters.ids()) {
      Map<Integer, Long> trial = new HashMap<>(inwards);
      trial.put(id, Long.MAX_VALUE / 2);
      if (!aim.raised().contains(id)
          && isLegal(trial, capacities)
          && shorten(trial, aim.raised(), capacities)) {
        shorten(trial, Set.of(id), capacities);
        inwards.putAll(trial);
      }
    }
    return inwards;
  }

  /** Returns whether any of these parameters came nearer to its bound. */
  private boolean shorten(
      Map<Integer, Long> inwards, Set<Integer> ids, Map<ShapeItem.Repeat, Long> capacities) {
    boolean moved = false;
    for (int id : ids) {
      long illegal = -1;
      long legal = inwards.getOrDefault(id, 0L);
      while (illegal + 1 < legal) {
        long middle = illegal < 0 ? 0 : (illegal + legal) / 2;
        inwards.put(id, middle);
        if (isLegal(inwards, capacities)) {
          legal = middle;
          moved = true;
        } else {
          illegal = middle;
        }
      }
      inwards.put(id, legal);
    }
    return moved;
  }

  private boolean isLegal(Map<Integer, Long> inwards, Map<ShapeItem.Repeat, Long> capacities) {
    ValueDrawer drawer =
        new EdgeCaseDrawer(
            new Random(0), parameters, aim, inwards, Long.MAX_VALUE, false, capacities);
    try {
      new InputDraft(items, drawer, true, InputDraft.LONGEST_INPUT).text();
      return true;
    } catch (DrawFailure e) {
      return false;
    }
  }
}
