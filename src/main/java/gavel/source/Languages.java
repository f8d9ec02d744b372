package gavel.source;

import static java.util.Objects.requireNonNull;

import gavel.base.BadInputException;
import gavel.base.Diagnostics;
import gavel.base.Lazy;
import gavel.base.Nearest;
import gavel.base.Resources;
import gavel.base.yaml.Node;
import gavel.base.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The bundled languages, and those that the user adds or replaces in a YAML file. */
public final class Languages {
  private static final String SCRIPT = "script";

  private static final Lazy<Languages> BUNDLED = new Lazy<>(Languages::parseBundled);

  private final Map<String, Language> byId = new LinkedHashMap<>();

  private final Optional<Language> chosen;

  private Languages(Optional<Language> chosen) {
    this.chosen = chosen;
  }

  public static Languages bundled() {
    return BUNDLED.get();
  }

  /** Adds the file named by {@code GAVEL_LANGUAGES}, if there is one. */
  public static Languages load(Map<String, String> environment) {
    String own = environment.getOrDefault("GAVEL_LANGUAGES", "");
    return own.isEmpty()
        ? bundled()
        : bundled().with(diagnostics -> Yaml.read(Path.of(own), diagnostics));
  }

  private static Languages parseBundled() {
    String text = Resources.text(Languages.class, "languages.yaml");
    return new Languages(Optional.empty())
        .with(diagnostics -> Yaml.parse("languages.yaml", text, diagnostics));
  }

  private Languages with(Function<Diagnostics, Node> file) {
    Languages more = new Languages(Optional.empty());
    more.byId.putAll(byId);
    Diagnostics diagnostics = new Diagnostics();
    more.add(file.apply(diagnostics), diagnostics);
    diagnostics.throwIfErrors();
    return more;
  }

  /** With the language that a user typed for the submissions that can be in it. */
  public Languages choosing(String typed) {
    Languages same =
        new Languages(
            Optional.of(named(typed).orElseThrow(() -> new BadInputException(unknown(typed)))));
    same.byId.putAll(byId);
    return same;
  }

  public Optional<Language> chosen() {
    return chosen;
  }

  /** The user's choice, or else a variant that a problem allows without its family. */
  public Optional<Language> chosenAmong(Set<String> ids) {
    return chosen
        .filter(
            language ->
                ids.isEmpty() || ids.contains(language.id()) || ids.contains(language.family()))
        .or(
            () ->
                all().stream()
                    .filter(
                        language -> ids.contains(language.id()) && !ids.contains(language.family()))
                    .findFirst());
  }

  /** Every language that a submission can be in. */
  public List<Language> all() {
    return byId.values().stream().filter(language -> !language.id().equals(SCRIPT)).toList();
  }

  public Optional<Language> byId(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** By its id or its name, such as C++, in any letter case. */
  public Optional<Language> named(String typed) {
    return all().stream()
        .filter(
            language ->
                language.id().equalsIgnoreCase(typed) || language.name().equalsIgnoreCase(typed))
        .findFirst();
  }

  /** The message for a name that {@link #named} does not know. */
  public String unknown(String typed) {
    return "unknown language '"
        + typed
        + "'"
        + Nearest.hint(typed, all().stream().map(Language::id).toList());
  }

  /** An extension in its exact letter case wins, as {@code .C} is C++ and {@code .c} is C. */
  public Optional<Language> forFile(String fileName) {
    List<Language> owners =
        new ArrayList<>(
            all().stream()
                .filter(language -> !language.isVariant() && language.owns(fileName))
                .toList());
    Collections.reverse(owners);
    return owners.stream()
        .filter(
            language ->
                language.extensions().stream()
                    .anyMatch(extension -> fileName.endsWith("." + extension)))
        .findFirst()
        .or(() -> owners.stream().findFirst());
  }

  /** Whether a file of this name can be part of a program: a source or a header. */
  public boolean isCode(String fileName) {
    return byId.values().stream()
        .anyMatch(language -> language.owns(fileName) || language.includes(fileName));
  }

  /** The families of those with these ids; all, if there are none. */
  public List<Language> only(Set<String> ids) {
    return all().stream()
        .filter(language -> ids.isEmpty() || ids.contains(language.id()))
        .map(language -> byId.getOrDefault(language.family(), language))
        .distinct()
        .toList();
  }

  /** For a folder that builds and runs itself with scripts. */
  Language script() {
    return requireNonNull(byId.get(SCRIPT));
  }

  /** For messages: ".java, .cpp, ...". */
  public String extensions() {
    return all().stream()
        .flatMap(language -> language.extensions().stream())
        .distinct()
        .collect(Collectors.joining(", .", ".", ""));
  }

  private void add(Node root, Diagnostics diagnostics) {
    for (Node.Entry entry : root.asEntries(diagnostics)) {
      String id = entry.key();
      if (id.equals("java") && byId.containsKey("java")) {
        diagnostics.error(
            entry.place(), "java cannot be replaced: it is always the JDK that runs gavel");
      }
      List<String> required =
          id.equals("java") || id.equals(SCRIPT) ? List.of() : List.of("extensions", "tool", "run");
      entry
          .value()
          .asMapping(diagnostics)
          .map(keys -> new LanguageReader(keys, diagnostics).read(id, required))
          .ifPresent(
              language -> {
                if (language.isVariant() && !byId.containsKey(language.family())) {
                  diagnostics.error(entry.place(), unknown(language.family()));
                }
                byId.put(id, language);
              });
    }
  }
}
