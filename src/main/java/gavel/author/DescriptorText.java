package gavel.author;

import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.CollectionNode;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Adds a test to a descriptor by inserting text, so that its comments and layout stay as typed. */
public final class DescriptorText {
  private DescriptorText() {}

  /** {@code entry} is one line of YAML. The descriptor must be one that loads. */
  static String withTest(String descriptor, String group, String entry) {
    SequenceNode tests = testsOf(new Yaml().compose(new StringReader(descriptor)), group);
    int end = index(descriptor, endOf(last(tests.getValue())));
    if (isFlow(tests)) {
      return insert(descriptor, end, ", " + entry);
    }
    String newline = descriptor.contains("\r\n") ? "\r\n" : "\n";
    String line = " ".repeat(tests.getStartMark().getColumn()) + "- " + entry + newline;
    // A block scalar ends after its line break, and anything else before it.
    int lineEnd = descriptor.indexOf('\n', end - 1);
    return lineEnd < 0 ? descriptor + newline + line : insert(descriptor, lineEnd + 1, line);
  }

  /** A double-quoted scalar. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.codePoints()
        .forEach(
            c -> {
              if (c == '"' || c == '\\') {
                quoted.append('\\').append((char) c);
              } else if (c == '\n') {
                quoted.append("\\n");
              } else if (c >= ' ' && c <= '~') {
                quoted.append((char) c);
              } else {
                quoted.append(String.format(c > 0xFFFF ? "\\U%08x" : "\\u%04x", c));
              }
            });
    return quoted.append('"').toString();
  }

  private static SequenceNode testsOf(Node root, String group) {
    return (SequenceNode)
        get(root, "tests")
            .or(
                () ->
                    ((SequenceNode) get(root, "groups").orElseThrow())
                        .getValue().stream()
                            .filter(node -> isText(get(node, "name").orElseThrow(), group))
                            .findFirst()
                            .flatMap(node -> get(node, "tests")))
            .orElseThrow();
  }

  private static Optional<Node> get(Node mapping, String key) {
    return ((MappingNode) mapping)
        .getValue().stream()
            .filter(entry -> isText(entry.getKeyNode(), key))
            .map(NodeTuple::getValueNode)
            .findFirst();
  }

  private static boolean isText(Node node, String text) {
    return node instanceof ScalarNode scalar && scalar.getValue().strip().equals(text);
  }

  /** A block collection's own end mark lies beyond the comments that follow it. */
  private static Mark endOf(Node node) {
    if (node instanceof MappingNode mapping && (!isFlow(mapping) || lacksBraces(mapping))) {
      return endOf(last(mapping.getValue()).getValueNode());
    }
    return node.getEndMark();
  }

  /** As in [input: 1], where its end mark is that of the list. */
  private static boolean lacksBraces(MappingNode mapping) {
    return mapping.getValue().size() == 1
        && mapping.getStartMark().getIndex()
            == mapping.getValue().get(0).getKeyNode().getStartMark().getIndex();
  }

  private static boolean isFlow(CollectionNode<?> node) {
    return node.getFlowStyle() == DumperOptions.FlowStyle.FLOW;
  }

  private static <T> T last(List<T> items) {
    return items.get(items.size() - 1);
  }

  private static int index(String text, Mark mark) {
    return text.offsetByCodePoints(0, mark.getIndex());
  }

  private static String insert(String text, int index, String inserted) {
    return new StringBuilder(text).insert(index, inserted).toString();
  }
}
