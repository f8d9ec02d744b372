package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.Nearest;
import gavel.base.Place;
import gavel.base.yaml.Node;
import gavel.problem.Rules;
import gavel.problem.TestGroup;
import gavel.problem.shape.Shape;
import gavel.problem.shape.ShapeReader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads what makes a group a subtask: {@code where}, {@code validator-args} and {@code needs}. */
final class DescriptorSubtasks {
  private final Node.Mapping descriptor;
  private final boolean hasSoundShape;
  private final Rules rules;
  private final Diagnostics diagnostics;
  private final Map<String, Place> needing = new HashMap<>();

  DescriptorSubtasks(
      Node.Mapping descriptor, boolean hasSoundShape, Rules rules, Diagnostics diagnostics) {
    this.descriptor = descriptor;
    this.hasSoundShape = hasSoundShape;
    this.rules = rules;
    this.diagnostics = diagnostics;
  }

  /** The rules of the problem as a whole. */
  Rules rules() {
    return rules;
  }

  Rules rulesOf(Node.Mapping group) {
    Optional<Shape> narrowed =
        goingWith(group, "where", "input")
            .flatMap(node -> node.asMapping(diagnostics))
            .filter(any -> hasSoundShape)
            .flatMap(
                where ->
                    ShapeReader.narrowed(
                        descriptor.get("input").orElseThrow(), where, diagnostics));
    return rules.forSubtask(
        narrowed,
        goingWith(group, "validator-args", "validator")
            .map(node -> DescriptorInvocation.words(node, diagnostics))
            .orElse(List.of()));
  }

  private Optional<Node> goingWith(Node.Mapping group, String key, String needed) {
    Optional<Node> node = group.get(key);
    if (node.isPresent() && descriptor.get(needed).isEmpty()) {
      diagnostics.error(
          node.get().place(), "'" + key + "' needs the descriptor to have '" + needed + "'");
    }
    return node;
  }

  List<String> needs(String name, Node.Mapping group) {
    group.get("needs").ifPresent(node -> needing.put(name, node.place()));
    return group.get("needs").map(node -> node.asTexts(diagnostics)).orElse(List.of());
  }

  void checkNeeds(List<TestGroup> groups, List<String> known) {
    Set<String> inACircle = new HashSet<>();
    for (TestGroup tests : groups) {
      String name = tests.group().name();
      Place place = needing.getOrDefault(name, descriptor.place());
      tests.group().needs().stream()
          .filter(needed -> !known.contains(needed))
          .forEach(
              needed ->
                  diagnostics.error(
                      place, "there is no group '" + needed + "'" + Nearest.hint(needed, known)));
      List<TestGroup> needed = tests.neededIn(groups);
      if (needed.stream().anyMatch(other -> other.group().extra())) {
        diagnostics.error(place, "an extra group only gives advice, so no group can need it");
      }
      List<String> circle =
          needed.stream()
              .filter(other -> other.neededIn(groups).contains(tests))
              .map(other -> other.group().name())
              .toList();
      if (inACircle.addAll(circle)) {
        diagnostics.error(place, "'needs' goes round in a circle: " + String.join(", ", circle));
      }
    }
  }
}
