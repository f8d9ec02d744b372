package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.Nearest;
import gavel.base.yaml.Node;
import gavel.problem.Example;
import gavel.problem.ExpectedResult;
import gavel.problem.Group;
import gavel.problem.TestGroup;
import java.math.BigDecimal;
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
      if (meant.size() != 1) {
        diagnostics.error(
            entry.place(),
            "'"
                + entry.key()
                + (meant.isEmpty()
                    ? "' is no example" + Nearest.hint(entry.key(), byName.keySet())
                    : "' could be "
                        + meant.stream().map(Example::name).collect(Collectors.joining(" or "))));
      } else {
        entry
            .value()
            .asMapping(diagnostics)
            .ifPresent(
                keys ->
                    byName.put(
                        meant.get(0).name(),
                        promising(meant.get(0), keys.allowOnly(KEYS, diagnostics))));
      }
    }
    return List.copyOf(byName.values());
  }

  /**
   * A folder's verdict holds too, but what is promised here is more exact than "partially
   * accepted".
   */
  private Example promising(Example example, Node.Mapping keys) {
    boolean keepsItsOwn =
        example.name().contains("/") && example.promise() instanceof ExpectedResult.Overall;
    if (keys.entries().isEmpty()) {
      diagnostics.error(keys.place(), "promise a 'score', or the groups that it 'passes'");
    }
    return new Example(
        example.name(),
        example.path(),
        new ExpectedResult.All(
            Stream.of(
                    Optional.of(example.promise()).filter(any -> keepsItsOwn),
                    keys.get("score").flatMap(this::score),
                    keys.get("passes").map(this::passes))
                .flatMap(Optional::stream)
                .toList()));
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
    names.stream()
        .filter(name -> !known.contains(name))
        .forEach(
            name ->
                diagnostics.error(
                    node.place(),
                    "there is no group '" + name + "' that counts" + Nearest.hint(name, known)));
    return new ExpectedResult.Passes(
        groups.stream().filter(tests -> names.contains(tests.group().name())).toList(),
        groups.stream()
            .filter(
                tests ->
                    !names.contains(tests.group().name()) && tests.group().points().signum() > 0)
            .toList());
  }
}
