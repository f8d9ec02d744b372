package gavel.problem;

import java.util.List;

/** A group with its tests, in order. */
public record TestGroup(Group group, List<TestEntry> tests) {
  public TestGroup {
    tests = List.copyOf(tests);
  }

  public List<String> testNames() {
    return tests.stream().flatMap(test -> test.names().stream()).toList();
  }
}
