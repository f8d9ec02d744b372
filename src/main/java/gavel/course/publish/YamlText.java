package gavel.course.publish;

import gavel.author.DescriptorText;
import gavel.base.Decimals;
import gavel.base.yaml.Node;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes maps, lists, YAML nodes, numbers and texts as YAML that gavel reads back unchanged. */
final class YamlText {
  /** Lists under these keys have a line for each item. */
  private static final Set<String> LONG_LISTS = Set.of("problems", "groups", "tests");

  private YamlText() {}

  static String of(Map<?, ?> keys) {
    StringBuilder text = new StringBuilder();
    keys.forEach(
        (key, value) -> {
          text.append(key).append(':');
          if (LONG_LISTS.contains(key.toString()) && value instanceof List<?> items) {
            items.forEach(item -> text.append("\n  - ").append(item(item).replace("\n", "\n    ")));
          } else {
            text.append(' ').append(inline(value));
          }
          text.append('\n');
        });
    return text.toString();
  }

  private static String item(Object item) {
    return item instanceof Map<?, ?> keys && keys.containsKey("tests")
        ? of(keys).stripTrailing()
        : inline(item);
  }

  /** The entries of a mapping, in a map that can be changed. */
  static Map<String, Object> keysOf(Node.Mapping mapping) {
    Map<String, Object> keys = new LinkedHashMap<>();
    mapping.entries().forEach(entry -> keys.put(entry.key(), entry.value()));
    return keys;
  }

  private static String inline(Object value) {
    if (value instanceof Node.Mapping mapping) {
      return inline(keysOf(mapping));
    } else if (value instanceof Node.Sequence sequence) {
      return inline(sequence.items());
    } else if (value instanceof Map<?, ?> keys) {
      return keys.entrySet().stream()
          .map(entry -> inline(entry.getKey()) + ": " + inline(entry.getValue()))
          .collect(Collectors.joining(", ", "{", "}"));
    } else if (value instanceof Collection<?> items) {
      return items.stream().map(YamlText::inline).collect(Collectors.joining(", ", "[", "]"));
    }
    String text =
        value instanceof Node.Scalar scalar
            ? scalar.text()
            : value instanceof BigDecimal number ? Decimals.plain(number) : value.toString();
    return text.matches("\\w([\\w./ -]*\\w)?") ? text : DescriptorText.quote(text);
  }
}
