package gavel.format.descriptor;

import gavel.core.Diagnostics;
import gavel.core.Nearest;
import gavel.core.Place;
import gavel.language.Language;
import gavel.language.Languages;
import gavel.yaml.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the languages that a descriptor names. */
final class DescriptorLanguages {
  private DescriptorLanguages() {}

  /** The ids in a descriptor's {@code languages}. */
  static Set<String> read(Node node, Languages languages, Diagnostics diagnostics) {
    List<String> typed = node.asTexts(diagnostics);
    if (node instanceof Node.Sequence list && list.items().isEmpty()) {
      diagnostics.error(node.place(), "'languages' needs at least one, such as [java]");
    }
    return typed.stream()
        .map(name -> id(name, node.place(), languages, diagnostics))
        .collect(Collectors.toSet());
  }

  /** Takes a language's id or its name, such as C++, in any letter case. */
  static String id(String typed, Place place, Languages languages, Diagnostics diagnostics) {
    Optional<String> id =
        languages.all().stream()
            .filter(
                language ->
                    language.id().equalsIgnoreCase(typed)
                        || language.name().equalsIgnoreCase(typed))
            .map(Language::id)
            .findFirst();
    if (id.isEmpty()) {
      diagnostics.error(
          place,
          "unknown language '"
              + typed
              + "'"
              + Nearest.hint(typed, languages.all().stream().map(Language::id).toList()));
    }
    return id.orElse(typed);
  }
}
