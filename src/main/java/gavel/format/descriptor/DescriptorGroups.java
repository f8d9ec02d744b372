package gavel.format.descriptor;

import gavel.core.Diagnostics;
import gavel.problem.Group;
import gavel.problem.TestGroup;
import gavel.yaml.Node;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Reads a descriptor's {@code groups}, or the {@code tests} that stand for one group. */
final class DescriptorGroups {
  static final List<String> KEYS = List.of("name", "points", "scoring", "hidden", "extra", "tests");

  private final DescriptorTests tests;
  private final Diagnostics diagnostics;
  private final Set<String> names = new HashSet<>();

  DescriptorGroups(DescriptorTests tests, Diagnostics diagnostics) {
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
    plain.ifPresent(list -> tests.add(Group.SOLE, list));
    groups.ifPresent(this::readGroups);
    return tests.groups();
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
    if (name.isPresent() && !names.add(name.get())) {
      diagnostics.error(keys.place(), "two groups are named '" + name.get() + "'");
    }
    boolean extra = flag(keys, "extra");
    boolean allOrNothing =
        keys.get("scoring")
            .flatMap(node -> node.as(DescriptorGroups::needsAll, "'each' or 'all'", diagnostics))
            .orElse(false);
    Group group =
        Group.declared(
            name.orElse("group"), points(keys, extra), allOrNothing, flag(keys, "hidden"), extra);
    keys.require("tests", diagnostics).ifPresent(list -> tests.add(group, list));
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
    BigDecimal points = node.flatMap(value -> value.asDecimal(diagnostics)).orElse(BigDecimal.ZERO);
    if (points.signum() < 0) {
      diagnostics.error(node.orElse(keys).place(), "points cannot be negative");
    } else if (extra && points.signum() > 0) {
      diagnostics.error(
          node.orElse(keys).place(),
          "an extra group is worth no points; remove 'points' or 'extra'");
    }
    return points;
  }

  private boolean flag(Node.Mapping keys, String key) {
    return keys.get(key).flatMap(node -> node.asBoolean(diagnostics)).orElse(false);
  }
}
