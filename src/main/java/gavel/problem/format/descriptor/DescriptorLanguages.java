package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.yaml.Node;
import gavel.source.Language;
import gavel.source.Languages;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the languages that a descriptor names. */
final class DescriptorLanguages {
  private DescriptorLanguages() {}

  /**
   * The ids in a descriptor's {@code languages}. Unit tests allow only the language {@code tested}.
   */
  static Set<String> read(
      Node.Mapping descriptor,
      Optional<Language> tested,
      Languages languages,
      Diagnostics diagnostics) {
    Optional<Node> node = descriptor.get("languages");
    Set<String> ids =
        node.map(list -> read(list, languages, diagnostics))
            .orElseGet(() -> tested.map(only -> Set.of(only.id())).orElse(Set.of()));
    if (tested.isPresent()
        && !ids.stream()
            .allMatch(
                id -> languages.byId(id).map(Language::family).equals(tested.map(Language::id)))) {
      diagnostics.error(
          node.orElse(descriptor).place(),
          "these unit tests can only grade " + tested.get().name());
    }
    return ids;
  }

  private static Set<String> read(Node node, Languages languages, Diagnostics diagnostics) {
    List<String> typed = node.asTexts(diagnostics);
    if (node instanceof Node.Sequence list && list.items().isEmpty()) {
      diagnostics.error(node.place(), "'languages' needs at least one, such as [java]");
    }
    return typed.stream()
        .map(name -> id(name, node.place(), languages, diagnostics))
        .collect(Collectors.toSet());
  }

  static String id(String typed, Place place, Languages languages, Diagnostics diagnostics) {
    Optional<String> id = languages.named(typed).map(Language::id);
    if (id.isEmpty()) {
      diagnostics.error(place, languages.unknown(typed));
    }
    return id.orElse(typed);
  }
}
