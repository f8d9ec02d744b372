package gavel.problem;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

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
}
