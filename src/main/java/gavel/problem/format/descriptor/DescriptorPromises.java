package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.Nearest;
import gavel.base.yaml.Node;
import gavel.problem.Example;
import gavel.problem.ExpectedResult;
import gavel.problem.Group;
import gavel.problem.TestGroup;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads {@code promises}: the score that an example should get, or the groups that it should pass.
 */
record DescriptorPromises(List<TestGroup> groups, BigDecimal maxScore, Diagnostics diagnostics) {
  static final List<String> KEYS = List.of("score", "passes");

  List<Example> applyTo(List<Example> examples, Node.Mapping descriptor) {
    Map<String, Example> byName = new LinkedHashMap<>();
    examples.forEach(example -> byName.put(example.name(), example));
    for (Node.Entry entry : descriptor.entriesOf("promises", diagnostics)) {
      List<Example> meant =
          byName.values().stream()
              .filter(
                  example ->
                      example.name().equals(entry.key())
                          || (!byName.containsKey(entry.key())
                              && example.name().endsWith("/" + entry.key())))
              .toList();
      if (meant.isEmpty()) {
        String hint = Nearest.hint(entry.key(), byName.keySet());
        diagnostics.error(entry.place(), "'" + entry.key() + "' is no example" + hint);
      } else if (meant.size() > 1) {
        String names = meant.stream().map(Example::name).collect(Collectors.joining(" or "));
        diagnostics.error(entry.place(), "'" + entry.key() + "' could be " + names);
      } else {
        Example example = meant.get(0);
        Optional<Node.Mapping> keys = entry.value().asMapping(diagnostics);
        keys.ifPresent(stated -> byName.put(example.name(), withExpectation(example, stated)));
      }
    }
    return List.copyOf(byName.values());
  }

  /**
   * The verdict of the example's folder still applies, but "partially accepted" is replaced by the
   * stated result.
   */
  private Example withExpectation(Example example, Node.Mapping keys) {
    keys.allowOnly(KEYS, diagnostics);
    boolean keepsItsOwn =
        example.name().contains("/") && example.expected() instanceof ExpectedResult.Overall;
    if (keys.entries().isEmpty()) {
      diagnostics.error(keys.place(), "promise a 'score', or the groups that it 'passes'");
    }
    List<ExpectedResult> parts =
        new ArrayList<>(keepsItsOwn ? List.of(example.expected()) : List.of());
    keys.get("score").flatMap(this::score).ifPresent(parts::add);
    keys.get("passes").map(this::passes).ifPresent(parts::add);
    return new Example(example.name(), example.path(), new ExpectedResult.All(parts));
  }

  private Optional<ExpectedResult> score(Node node) {
    return node.as(
        typed -> {
          List<BigDecimal> ends =
              Stream.of(typed.split(" *\\.\\. *", 2))
                  .filter(end -> typed.matches("\\d{1,9}(\\.\\d+)?( *\\.\\. *\\d{1,9}(\\.\\d+)?)?"))
                  .map(BigDecimal::new)
                  .sorted()
                  .toList();
          return ends.isEmpty() || Collections.max(ends).compareTo(maxScore) > 0
              ? Optional.empty()
              : Optional.of(new ExpectedResult.Score(ends.get(0), Collections.max(ends)));
        },
        "a score from 0 to " + maxScore + ", or a range such as 20..40",
        diagnostics);
  }

  /** A group that is worth nothing may go either way, unless it is named. */
  private ExpectedResult passes(Node node) {
    List<String> names = node.asTexts(diagnostics);
    List<String> known =
        groups.stream()
            .map(TestGroup::group)
            .filter(group -> !group.extra())
            .map(Group::name)
            .toList();
    for (String name : names) {
      if (!known.contains(name)) {
        diagnostics.error(
            node.place(),
            "there is no group '" + name + "' that counts" + Nearest.hint(name, known));
      }
    }
    return new ExpectedResult.Passes(
        groups.stream().filter(tests -> names.contains(tests.group().name())).toList(),
        groups.stream()
            .filter(
                tests ->
                    !names.contains(tests.group().name()) && tests.group().points().signum() > 0)
            .toList());
  }
}
