package gavel.problem;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A group with its tests, in order. */
public record TestGroup(Group group, List<TestEntry> tests) {
  public TestGroup {
    tests = List.copyOf(tests);
  }

  public List<String> testNames() {
    return tests.stream().flatMap(test -> test.names().stream()).toList();
  }

  public List<TestEntry.Share> shares() {
    return tests.stream().flatMap(test -> test.shares().stream()).toList();
  }

  /** The sum of the points that single tests have been given. */
  public BigDecimal ownPoints() {
    return shares().stream()
        .flatMap(share -> share.points().stream())
        .reduce(BigDecimal.ZERO, BigDecimal::add)
        .round(MathContext.DECIMAL64);
  }

  /**
   * The groups that this one needs, directly or not, in their order. It is among them itself only
   * if the dependencies form a cycle.
   */
  public List<TestGroup> neededIn(List<TestGroup> all) {
    Set<String> names = new HashSet<>(group.needs());
    for (int known = 0; known < names.size(); ) {
      known = names.size();
      for (TestGroup other : all) {
        if (names.contains(other.group.name())) {
          names.addAll(other.group.needs());
        }
      }
    }
    return all.stream().filter(other -> names.contains(other.group().name())).toList();
  }
}
