package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.yaml.Node;
import gavel.problem.Group;
import gavel.problem.Rules;
import gavel.problem.TestGroup;
import gavel.problem.format.files.HiddenFolders;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads a descriptor's {@code groups}, or the {@code tests} that stand for one group. */
public final class DescriptorGroups {
  static final List<String> KEYS =
      List.of(
          "name",
          "points",
          "scoring",
          "hidden",
          "extra",
          "needs",
          "where",
          "validator-args",
          "tests");

  private final DescriptorTests tests;
  private final Diagnostics diagnostics;
  private final Map<String, Place> places = new LinkedHashMap<>();

  private final DescriptorSubtasks subtasks;

  DescriptorGroups(DescriptorTests tests, DescriptorSubtasks subtasks, Diagnostics diagnostics) {
    this.subtasks = subtasks;
    this.tests = tests;
    this.diagnostics = diagnostics;
  }

  List<TestGroup> read(Node.Mapping descriptor) {
    Optional<Node> plain = descriptor.get("tests");
    Optional<Node> groups = descriptor.get("groups");
    if (plain.isPresent() == groups.isPresent()) {
      diagnostics.error(
          groups.orElse(descriptor).place(),
          plain.isPresent()
              ? "give either 'tests' or 'groups', not both"
              : "there are no tests; add 'tests' or 'groups'");
    }
    plain.ifPresent(list -> tests.add(Group.SOLE, true, subtasks.rules(), list));
    groups.ifPresent(this::readGroups);
    List<TestGroup> read = tests.groups();
    subtasks.checkNeeds(read, List.copyOf(places.keySet()));
    read.forEach(
        group ->
            group.checkPoints(
                plain
                    .map(Node::place)
                    .orElseGet(() -> places.getOrDefault(group.group().name(), descriptor.place())),
                plain.isPresent(),
                diagnostics));
    return read;
  }

  public static Optional<BigDecimal> points(Node node, Diagnostics diagnostics) {
    Optional<BigDecimal> points = node.asDecimal(diagnostics);
    if (points.filter(number -> number.signum() < 0).isPresent()) {
      diagnostics.error(node.place(), "points cannot be negative");
    }
    return points.map(number -> number.signum() < 0 ? BigDecimal.ZERO : number);
  }

  private void readGroups(Node list) {
    List<Group> groups =
        list.asList(diagnostics).stream()
            .flatMap(item -> item.asMapping(diagnostics).stream())
            .map(this::group)
            .toList();
    if (groups.stream().allMatch(Group::extra)) {
      diagnostics.error(
          list.place(), "there are no tests that count; add a group that is not extra");
    }
  }

  private Group group(Node.Mapping keys) {
    keys.allowOnly(KEYS, diagnostics);
    Optional<String> name =
        keys.require("name", diagnostics).flatMap(node -> DescriptorReader.name(node, diagnostics));
    if (name.isPresent() && places.putIfAbsent(name.get(), keys.place()) != null) {
      diagnostics.error(keys.place(), "two groups are named '" + name.get() + "'");
    }
    boolean extra = keys.flag("extra", false, diagnostics);
    boolean allOrNothing =
        keys.get("scoring")
            .flatMap(node -> node.as(DescriptorGroups::needsAll, "'each' or 'all'", diagnostics))
            .orElse(false);
    Group group =
        Group.declared(
                name.orElse("group"),
                points(keys, extra),
                allOrNothing,
                keys.flag(
                    "hidden",
                    name.filter(HiddenFolders::meansHiddenTests).isPresent(),
                    diagnostics),
                extra)
            .needing(subtasks.needs(name.orElse("group"), keys));
    Rules rules = subtasks.rulesOf(keys);
    keys.require("tests", diagnostics)
        .ifPresent(list -> tests.add(group, keys.get("hidden").isEmpty(), rules, list));
    return group;
  }

  private static Optional<Boolean> needsAll(String scoring) {
    return switch (scoring.toLowerCase(Locale.ROOT)) {
      case "all" -> Optional.of(true);
      case "each" -> Optional.of(false);
      default -> Optional.empty();
    };
  }

  private BigDecimal points(Node.Mapping keys, boolean extra) {
    Optional<Node> node = extra ? keys.get("points") : keys.require("points", diagnostics);
    BigDecimal points = node.flatMap(value -> points(value, diagnostics)).orElse(BigDecimal.ZERO);
    if (extra && points.signum() > 0) {
      diagnostics.error(
          node.orElse(keys).place(),
          "an extra group is worth no points; remove 'points' or 'extra'");
    }
    return points;
  }
}
