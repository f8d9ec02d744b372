package gavel.judge.kind.junit;

import gavel.base.Diagnostics;
import gavel.base.Nearest;
import gavel.base.yaml.Node;
import gavel.problem.Marking;
import gavel.problem.TestEntry;
import gavel.problem.format.descriptor.DescriptorGroups;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * Applies a {@code junit} entry's {@code points} and {@code hint}. Each is one value for all its
 * methods, or a value by method.
 */
record MethodMarks(Node.Mapping keys, List<TestClass> classes, Diagnostics diagnostics) {
  List<TestEntry> applied(boolean hidden) {
    List<TestMethod> all = classes.stream().flatMap(type -> type.methods().stream()).toList();
    Map<String, BigDecimal> points =
        byMethod("points", all, node -> DescriptorGroups.points(node, diagnostics));
    Map<String, String> hints = byMethod("hint", all, node -> node.asText(diagnostics));
    Marking common =
        new Marking(
                single("points").flatMap(node -> DescriptorGroups.points(node, diagnostics)),
                single("hint").flatMap(node -> node.asText(diagnostics)))
            .dividedBy(Math.max(1, all.size()));
    return classes.stream()
        .<TestEntry>map(
            type ->
                new TestClass(
                    type.className(),
                    type.file(),
                    type.place(),
                    type.methods().stream()
                        .map(
                            method ->
                                method.marked(
                                    new Marking(
                                            Optional.ofNullable(points.get(method.id())),
                                            Optional.ofNullable(hints.get(method.id())))
                                        .or(common)
                                        .or(method.marking()),
                                    hidden || type.undeclared().hidden()))
                        .toList(),
                    type.given(),
                    new Marking(Optional.empty(), common.hint(), type.undeclared().hidden())))
        .toList();
  }

  private Optional<Node> single(String key) {
    return keys.get(key).filter(node -> !(node instanceof Node.Mapping));
  }

  /** By the methods' ids. A name may be qualified by as much of its class as it takes. */
  private <T> Map<String, T> byMethod(
      String key, List<TestMethod> methods, Function<Node, Optional<T>> reader) {
    Map<String, T> values = new HashMap<>();
    for (Node.Entry entry :
        keys.get(key).orElse(null) instanceof Node.Mapping mapping
            ? mapping.entries()
            : List.<Node.Entry>of()) {
      String typed = "." + Strings.CS.removeEnd(entry.key().strip(), "()").replace('#', '.');
      List<String> ids =
          methods.stream()
              .map(TestMethod::id)
              .filter(id -> ("." + id.replace('#', '.').replace('$', '.')).endsWith(typed))
              .toList();
      if (ids.isEmpty() && !methods.isEmpty()) {
        diagnostics.error(
            entry.place(),
            "no test that counts is named '"
                + entry.key()
                + "'"
                + Nearest.hint(
                    entry.key(),
                    methods.stream()
                        .map(method -> StringUtils.substringAfter(method.id(), '#'))
                        .distinct()
                        .toList()));
      } else if (ids.size() > 1) {
        diagnostics.error(
            entry.place(),
            "'"
                + entry.key()
                + "' could be "
                + ids.stream()
                    .map(id -> TestMethod.name(id, "", ""))
                    .collect(Collectors.joining(" or ")));
      }
      reader.apply(entry.value()).ifPresent(value -> ids.forEach(id -> values.put(id, value)));
    }
    return values;
  }
}
