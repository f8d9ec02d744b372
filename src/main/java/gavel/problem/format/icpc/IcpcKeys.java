package gavel.problem.format.icpc;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.yaml.ForeignYaml;
import gavel.base.yaml.Node;
import gavel.problem.format.files.ProblemFolder;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The keys of a YAML file in someone else's package: a blank one counts as absent, and an unknown
 * one is only a warning.
 */
final class IcpcKeys {
  private static final Set<String> BLANK = Set.of("", "~", "null");

  private final Map<String, Node> values = new LinkedHashMap<>();
  private final Diagnostics diagnostics;

  IcpcKeys(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  static IcpcKeys of(Node node, Predicate<String> known, Diagnostics diagnostics) {
    IcpcKeys keys = new IcpcKeys(diagnostics);
    List<Node.Entry> entries = isBlank(node) ? List.of() : node.asEntries(diagnostics);
    for (Node.Entry entry : entries) {
      if (!known.test(entry.key())) {
        diagnostics.warning(entry.place(), "unknown key '" + entry.key() + "' is ignored");
      } else if (!isBlank(entry.value())) {
        keys.values.put(entry.key(), entry.value());
      }
    }
    return keys;
  }

  /** A file that does not exist has no keys. */
  static IcpcKeys read(ProblemFolder files, Path file, Predicate<String> known) {
    return files
        .needed(file)
        .map(found -> of(ForeignYaml.read(found), known, files.diagnostics()))
        .orElseGet(() -> new IcpcKeys(files.diagnostics()));
  }

  private static boolean isBlank(Node node) {
    return node instanceof Node.Scalar scalar && BLANK.contains(scalar.text());
  }

  /** These keys, and those of {@code outer} that are not among them. */
  IcpcKeys over(IcpcKeys outer) {
    IcpcKeys merged = new IcpcKeys(diagnostics);
    merged.values.putAll(outer.values);
    merged.values.putAll(values);
    return merged;
  }

  Set<String> names() {
    return values.keySet();
  }

  Optional<Node> get(String key) {
    return Optional.ofNullable(values.get(key));
  }

  IcpcKeys section(String key, Predicate<String> known) {
    return get(key)
        .map(node -> of(node, known, diagnostics))
        .orElseGet(() -> new IcpcKeys(diagnostics));
  }

  Optional<String> text(String key) {
    return get(key).flatMap(node -> node.asText(diagnostics)).map(String::strip);
  }

  /** Where the key has this value, if it does. */
  Optional<Place> placeOf(String key, String value) {
    return text(key).filter(value::equals).flatMap(any -> get(key)).map(Node::place);
  }

  Optional<BigDecimal> number(String key) {
    return get(key).flatMap(node -> node.asDecimal(diagnostics));
  }

  /** A list as it is, or one value split at white space. */
  List<String> words(String key) {
    return get(key)
        .map(
            node ->
                node instanceof Node.Scalar scalar
                    ? Stream.of(scalar.text().split("\\s+"))
                        .filter(word -> !word.isEmpty())
                        .toList()
                    : node.asTexts(diagnostics))
        .orElse(List.of());
  }

  /** An error at the key's value, which must be there. */
  void error(String key, String message) {
    diagnostics.error(get(key).orElseThrow().place(), message);
  }

  void unsupported(String key, String feature) {
    error(key, IcpcFiles.UNSUPPORTED + feature);
  }

  /** A warning, if the key is there. */
  void notHonoured(String key, String consequence) {
    get(key)
        .ifPresent(
            node ->
                diagnostics.warning(
                    node.place(), "'" + key + "' is not supported: " + consequence));
  }
}
