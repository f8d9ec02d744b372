package gavel.problem.format.polygon;

import gavel.base.BadInputException;
import gavel.base.store.Key;
import gavel.problem.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Joins a package's test sets. The main one gives the limits and the points. */
record PolygonTestSets(XmlElement problem, XmlElement judging, PolygonFiles files) {
  XmlElement main() {
    return judging.all("testset").stream()
        .min(Comparator.comparing(testset -> !testset.attribute("name").equals("tests")))
        .orElseThrow(() -> new BadInputException(judging.place(), "<judging> has no <testset>"));
  }

  /**
   * The main set's tests, then those of the other sets. A test that repeats an earlier one, as most
   * pretests do, is left out.
   */
  List<PolygonTests.Listed> read(Rules rules) {
    XmlElement main = main();
    if (main.all("tests/test").isEmpty()) {
      throw new BadInputException(main.place(), "the test set has no tests");
    }
    List<PolygonTests.Listed> tests =
        new ArrayList<>(new PolygonTests(problem, main, "", rules, files).read());
    List<XmlElement> others =
        judging.all("testset").stream().filter(testset -> !testset.equals(main)).toList();
    if (others.isEmpty()) {
      return tests;
    }
    Set<Key> inputs = new HashSet<>(tests.stream().map(PolygonTests.Listed::inputKey).toList());
    for (XmlElement other : others) {
      List<PolygonTests.Listed> further = new ArrayList<>();
      for (PolygonTests.Listed test :
          new PolygonTests(problem, other, other.attribute("name") + "/", rules, files).read()) {
        if (inputs.add(test.inputKey())) {
          further.add(test);
        }
      }
      if (!further.isEmpty()) {
        refuseUnlessAlike(main, other);
      }
      tests.addAll(further);
    }
    return tests;
  }

  private void refuseUnlessAlike(XmlElement main, XmlElement other) {
    boolean hasPoints =
        Stream.of(main, other)
            .anyMatch(testset -> PolygonScoring.hasPoints(testset, files.diagnostics()));
    boolean sameLimits =
        Stream.of("time-limit", "memory-limit")
            .allMatch(limit -> main.value(limit).text().equals(other.value(limit).text()));
    if (hasPoints || !sameLimits) {
      String why =
          hasPoints ? "the package does not say how two sets' points add up" : "other limits";
      files.error(
          other,
          "the test set '%s' has tests that '%s' lacks, and %s; move its tests into that set, or remove it"
              .formatted(other.attribute("name"), main.attribute("name"), why));
    }
  }
}
