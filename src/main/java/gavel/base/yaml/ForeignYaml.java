package gavel.base.yaml;

import gavel.base.BadInputException;
import gavel.base.Diagnostics;
import gavel.base.Place;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * Reads another tool's YAML as that tool does: aliases are expanded, and the last of a repeated key
 * counts.
 */
public final class ForeignYaml {
  private static final int MOST_NODES = 100_000;
  private static final int DEEPEST = 50;

  private final String file;
  private int nodes;

  private ForeignYaml(String file) {
    this.file = file;
  }

  /**
   * With its aliases expanded.
   *
   * @throws BadInputException if the file cannot be read, is not YAML, or grows too large
   */
  public static Node read(Path file) {
    String text = Yaml.textOf(file);
    Diagnostics onlyOurs = new Diagnostics();
    Node plain = Yaml.parse(file.toString(), text, onlyOurs);
    if (onlyOurs.errors().isEmpty()) {
      return plain;
    }
    LoaderOptions options = new LoaderOptions();
    options.setMergeOnCompose(true);
    options.setMaxAliasesForCollections(MOST_NODES);
    try {
      return new ForeignYaml(file.toString())
          .copy(new org.yaml.snakeyaml.Yaml(options).compose(new StringReader(text)), 0);
    } catch (YAMLException e) {
      throw new BadInputException(List.of(Yaml.syntaxError(file.toString(), text, e)));
    }
  }

  private Node copy(org.yaml.snakeyaml.nodes.Node node, int depth) {
    Place place = new Place(file, node.getStartMark().getLine() + 1);
    if (++nodes > MOST_NODES || depth > DEEPEST) {
      throw new BadInputException(
          place, "its aliases expand to more than " + MOST_NODES + " values, or without end");
    }
    if (node instanceof MappingNode mapping) {
      Map<String, Node.Entry> entries = new LinkedHashMap<>();
      for (NodeTuple entry : mapping.getValue()) {
        if (copy(entry.getKeyNode(), depth + 1) instanceof Node.Scalar key) {
          entries.put(
              key.text(),
              new Node.Entry(key.place(), key.text(), copy(entry.getValueNode(), depth + 1)));
        }
      }
      return new Node.Mapping(place, List.copyOf(entries.values()));
    }
    return node instanceof SequenceNode list
        ? new Node.Sequence(
            place, list.getValue().stream().map(item -> copy(item, depth + 1)).toList())
        : new Node.Scalar(place, ((ScalarNode) node).getValue());
  }
}
