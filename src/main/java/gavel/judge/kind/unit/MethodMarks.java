package gavel.judge.kind.unit;

import gavel.base.Diagnostics;
import gavel.base.Nearest;
import gavel.base.Place;
import gavel.base.yaml.Node;
import gavel.problem.Marking;
import gavel.problem.format.descriptor.DescriptorGroups;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * An entry's points and hints. Each is one value for all its methods, or a value by name or
 * pattern.
 */
record MethodMarks(Marking common, List<ByName<BigDecimal>> points, List<ByName<String>> hints) {
  record ByName<T>(Place place, String name, T value) {
    boolean isAPattern() {
      return StringUtils.containsAny(name, '*', '?');
    }

    /** A name may be qualified by as much of its class as it takes. */
    boolean matches(TestMethod method) {
      String typed = Strings.CS.removeEnd(name.strip(), "()").replaceAll("#|(\\.py)?::|/", ".");
      String full = "." + method.id().replace('#', '.').replace('$', '.');
      for (int dot = 0; dot >= 0; dot = full.indexOf('.', dot + 1)) {
        String end = full.substring(dot + 1);
        if (StringUtils.countMatches(end, '.') == StringUtils.countMatches(typed, '.')) {
          return FilenameUtils.wildcardMatch(end, typed);
        }
      }
      return false;
    }
  }

  static MethodMarks read(Node.Mapping keys, Diagnostics diagnostics) {
    Function<Node, Optional<BigDecimal>> points =
        node -> DescriptorGroups.points(node, diagnostics);
    Function<Node, Optional<String>> hint = node -> node.asText(diagnostics);
    return new MethodMarks(
        new Marking(single(keys, "points").flatMap(points), single(keys, "hint").flatMap(hint)),
        byName(keys, "points", points),
        byName(keys, "hint", hint));
  }

  /** The descriptor outranks a method's own annotations. */
  List<TestMethod> applyTo(List<TestMethod> methods, Diagnostics diagnostics) {
    Map<String, BigDecimal> ownPoints = byId(points, methods, diagnostics);
    Map<String, String> ownHints = byId(hints, methods, diagnostics);
    Marking each = common.dividedBy(methods.size());
    return methods.stream()
        .map(
            method ->
                method.marked(
                    new Marking(
                            Optional.ofNullable(ownPoints.get(method.id())),
                            Optional.ofNullable(ownHints.get(method.id())))
                        .or(each)
                        .or(method.marking())))
        .toList();
  }

  private static Optional<Node> single(Node.Mapping keys, String key) {
    return keys.get(key).filter(node -> !(node instanceof Node.Mapping));
  }

  private static <T> List<ByName<T>> byName(
      Node.Mapping keys, String key, Function<Node, Optional<T>> reader) {
    return keys.get(key).orElse(null) instanceof Node.Mapping mapping
        ? mapping.entries().stream()
            .flatMap(
                entry ->
                    reader
                        .apply(entry.value())
                        .map(value -> new ByName<>(entry.place(), entry.key(), value))
                        .stream())
            .toList()
        : List.of();
  }

  /** A name outranks a pattern, and a longer pattern a shorter one. */
  private static <T> Map<String, T> byId(
      List<ByName<T>> given, List<TestMethod> methods, Diagnostics diagnostics) {
    Map<String, T> values = new HashMap<>();
    for (ByName<T> entry :
        given.stream().sorted(Comparator.comparingInt(one -> -one.name().length())).toList()) {
      List<String> ids = methods.stream().filter(entry::matches).map(TestMethod::id).toList();
      if (ids.isEmpty()) {
        List<String> known =
            methods.stream()
                .map(method -> StringUtils.substringAfter(method.id(), '#'))
                .distinct()
                .toList();
        diagnostics.error(
            entry.place(),
            "no test that counts is named '"
                + entry.name()
                + "'"
                + (methods.stream()
                        .anyMatch(
                            new ByName<>(entry.place(), entry.name() + ".*", entry.value())
                                ::matches)
                    ? "; for each method of that class, write '" + entry.name() + ".*'"
                    : Nearest.hint(entry.name(), known)));
      } else if (entry.isAPattern()) {
        ids.forEach(id -> values.putIfAbsent(id, entry.value()));
      } else if (ids.size() == 1) {
        values.put(ids.get(0), entry.value());
      } else {
        diagnostics.error(
            entry.place(),
            "'"
                + entry.name()
                + "' could be "
                + ids.stream().map(TestMethod::name).collect(Collectors.joining(" or ")));
      }
    }
    return values;
  }
}
