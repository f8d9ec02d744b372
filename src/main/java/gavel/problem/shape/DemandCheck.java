package gavel.problem.shape;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Checks the values of one list, or of one field in all turns of a repeat, against the field's
 * {@link Demands}.
 */
final class DemandCheck {
  private final Field field;
  private final Set<Long> seen = new HashSet<>();
  private final Map<Long, Long> times = new HashMap<>();
  private boolean started;
  private long last;

  DemandCheck(Field field) {
    this.field = field;
  }

  void add(long value, long line) throws Violation {
    Demands demands = field.demands();
    if (started && !demands.order().allows(last, value)) {
      throw Violation.on(
          line,
          "%s must be %s, but %s follows %s"
              .formatted(field.name(), demands.order().label(), show(value), show(last)));
    }
    if (demands.distinct() && !seen.add(value)) {
      throw Violation.on(
          line,
          "the values of " + field.name() + " must differ, but " + show(value) + " comes twice");
    }
    if (demands.counts().containsKey(value)) {
      times.merge(value, 1L, Long::sum);
    }
    started = true;
    last = value;
  }

  void finish(Map<String, Long> scope, long line) throws Violation {
    for (Map.Entry<Long, Bounds> wanted : field.demands().counts().entrySet()) {
      long found = times.getOrDefault(wanted.getKey(), 0L);
      if (!wanted.getValue().in(scope).contains(found)) {
        throw Violation.on(
            line,
            "the count of '%s' is %s, but must be %s"
                .formatted(
                    show(wanted.getKey()), found, wanted.getValue().describeBroken(found, scope)));
      }
    }
  }

  private String show(long value) {
    return field.notation().show(value);
  }
}
