package gavel.problem;

import gavel.base.Decimals;
import gavel.base.Diagnostics;
import gavel.base.Place;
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

  /** {@code isImplied} says that the descriptor has not stated the group's points. */
  public void checkPoints(Place place, boolean isImplied, Diagnostics diagnostics) {
    BigDecimal whole = group.points();
    BigDecimal own = ownPoints();
    String sums =
        "its tests' points add up to "
            + Decimals.plain(own)
            + ", and the group '"
            + group.name()
            + "' has "
            + whole.toPlainString();
    boolean allHaveTheirOwn =
        shares().stream().allMatch(share -> share.points().isPresent()) && !shares().isEmpty();
    // Gradescope's weights come to whatever total their author chose.
    boolean areWeights =
        isImplied
            && allHaveTheirOwn
            && tests.stream().anyMatch(test -> test.listedByRunning().isPresent());
    if ((own.compareTo(whole) > 0 && !areWeights)
        || (allHaveTheirOwn && own.signum() == 0 && whole.signum() > 0)) {
      diagnostics.error(place, sums + (isImplied ? "; for another total, use 'groups'" : ""));
    } else if (group.allOrNothing() && own.signum() > 0) {
      diagnostics.error(place, "with 'scoring: all', single tests have no points of their own");
    } else if (allHaveTheirOwn && own.compareTo(whole) < 0 && !isImplied) {
      diagnostics.warning(place, sums + "; they are scaled up to that");
    }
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
