package gavel.problem.format.polygon;

import gavel.base.Diagnostics;
import gavel.base.yaml.Node;
import gavel.problem.Group;
import gavel.problem.GroupScoring;
import gavel.problem.Scoring;
import gavel.problem.Scoring.Aggregate;
import gavel.problem.TestGroup;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Turns a test set's groups and points into gavel's groups, and into the rule that scores them. */
final class PolygonScoring {
  private static final BigDecimal FULL = BigDecimal.valueOf(100);

  private final XmlElement testset;
  private final Diagnostics diagnostics;
  private final Map<String, List<PolygonTests.Listed>> byGroup = new LinkedHashMap<>();
  private final boolean hasPoints;

  PolygonScoring(XmlElement testset, List<PolygonTests.Listed> tests, Diagnostics diagnostics) {
    this.testset = testset;
    this.diagnostics = diagnostics;
    hasPoints = hasPoints(testset, diagnostics);
    for (PolygonTests.Listed test : tests) {
      String group = hasPoints ? test.element().attribute("group") : "";
      byGroup
          .computeIfAbsent(group.isEmpty() ? "tests" : group, key -> new ArrayList<>())
          .add(test);
    }
  }

  static boolean hasPoints(XmlElement testset, Diagnostics diagnostics) {
    return Stream.concat(testset.all("groups/group").stream(), testset.all("tests/test").stream())
        .anyMatch(element -> points(element, diagnostics).signum() > 0);
  }

  List<TestGroup> groups() {
    List<TestGroup> groups =
        byGroup.entrySet().stream()
            .map(
                tests ->
                    new TestGroup(
                        group(tests.getKey(), tests.getValue()),
                        tests.getValue().stream().map(PolygonTests.Listed::entry).toList()))
            .toList();
    groups.stream()
        .filter(group -> group.neededIn(groups).contains(group))
        .map(tests -> tests.group().name())
        .findFirst()
        .ifPresent(
            name ->
                diagnostics.error(
                    declared(name).orElseThrow().place(),
                    "the dependencies of group '" + name + "' go round in a circle"));
    return groups;
  }

  private Optional<XmlElement> declared(String name) {
    return testset.all("groups/group").stream()
        .filter(group -> hasPoints && group.attribute("name").equals(name))
        .findFirst();
  }

  private Group group(String name, List<PolygonTests.Listed> tests) {
    Optional<XmlElement> declared = declared(name);
    List<XmlElement> needs =
        declared.map(group -> group.all("dependencies/dependency")).orElse(List.of());
    needs.stream()
        .filter(need -> !byGroup.containsKey(need.attribute("group")))
        .forEach(
            need ->
                diagnostics.error(
                    need.place(), "no test is in the group '" + need.attribute("group") + "'"));
    boolean complete =
        !hasPoints
            || declared
                .filter(group -> group.attribute("points-policy").equals("complete-group"))
                .isPresent();
    BigDecimal points =
        !hasPoints
            ? FULL
            : declared
                .map(this::points)
                .filter(stated -> stated.signum() > 0 && (complete || sum(tests).signum() == 0))
                .orElse(sum(tests));
    return Group.declared(
            name, points, complete, tests.stream().noneMatch(PolygonTests.Listed::isSample), false)
        .needing(needs.stream().map(need -> need.attribute("group")).toList());
  }

  Scoring whole(List<TestGroup> groups, boolean inPercent) {
    Scoring.Awards awards = inPercent ? Scoring.Awards.PERCENT : Scoring.Awards.UP_TO_ITS_POINTS;
    return GroupScoring.of(groups, group -> rule(group, awards));
  }

  private Scoring rule(TestGroup tests, Scoring.Awards awards) {
    Group group = tests.group();
    List<PolygonTests.Listed> listed = byGroup.getOrDefault(group.name(), List.of());
    Aggregate aggregate = group.allOrNothing() ? Aggregate.MIN : Aggregate.SUM;
    if (group.allOrNothing() || sum(listed).signum() == 0) {
      return Scoring.worth(group.points(), aggregate, awards, tests.testNames());
    }
    Function<PolygonTests.Listed, Scoring> single =
        test -> Scoring.worth(points(test.element()), aggregate, awards, test.entry().names());
    return Scoring.Combined.of(aggregate, listed.stream().map(single).toList());
  }

  private BigDecimal sum(List<PolygonTests.Listed> tests) {
    return tests.stream()
        .map(test -> points(test.element()))
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  private BigDecimal points(XmlElement element) {
    return points(element, diagnostics);
  }

  private static BigDecimal points(XmlElement element, Diagnostics diagnostics) {
    BigDecimal points =
        new Node.Scalar(
                element.place(), StringUtils.defaultIfEmpty(element.attribute("points"), "0"))
            .asDecimal(diagnostics)
            .orElse(BigDecimal.ZERO);
    if (points.signum() < 0) {
      diagnostics.error(element.place(), "points cannot be negative");
    }
    return points;
  }
}
