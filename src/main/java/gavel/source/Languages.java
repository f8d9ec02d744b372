package gavel.source;

import static java.util.Objects.requireNonNull;

import gavel.base.BadInputException;
import gavel.base.Diagnostics;
import gavel.base.Lazy;
import gavel.base.Nearest;
import gavel.base.Resources;
import gavel.base.yaml.Node;
import gavel.base.yaml.Yaml;
import gavel.source.outline.Syntax;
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
  static final String SCRIPT = "script";

  private static final Lazy<Languages> BUNDLED = new Lazy<>(Languages::parseBundled);

  private final Map<String, Language> byId;

  private final Optional<Language> chosen;

  private Languages(Map<String, Language> byId, Optional<Language> chosen) {
    this.byId = byId;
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
        : read(diagnostics -> Yaml.read(Path.of(own), diagnostics), bundled().byId);
  }

  private static Languages parseBundled() {
    String text = Resources.text(Languages.class, "languages.yaml");
    return read(diagnostics -> Yaml.parse("languages.yaml", text, diagnostics), Map.of());
  }

  /** Adds a file's entries to the bundled ones, of which there are none while those are read. */
  private static Languages read(Function<Diagnostics, Node> file, Map<String, Language> bundled) {
    Languages all = new Languages(new LinkedHashMap<>(bundled), Optional.empty());
    Diagnostics diagnostics = new Diagnostics();
    for (Node.Entry entry : file.apply(diagnostics).asEntries(diagnostics)) {
      String id = entry.key();
      if (all.byId(id).filter(Language::buildsClasses).isPresent()) {
        diagnostics.error(
            entry.place(), id + " cannot be replaced: it is always the JDK that runs gavel");
        continue;
      }
      Optional<Node.Mapping> keys = entry.value().asMapping(diagnostics);
      if (keys.isPresent()) {
        Language language = new LanguageReader(keys.get(), diagnostics).read(id, bundled.isEmpty());
        if (language.isVariant() && !all.byId.containsKey(language.family())) {
          diagnostics.error(entry.place(), all.unknown(language.family()));
        }
        all.byId.put(id, language);
      }
    }
    diagnostics.throwIfErrors();
    return all;
  }

  /**
   * The syntax of the bundled language that has this file's extension. A user's entry may change
   * how such a file is built, but not how it reads.
   */
  static Syntax syntaxOf(String fileName) {
    return bundled().byId.values().stream()
        .filter(language -> language.isCode(fileName))
        .map(language -> Syntax.ofLanguage(language.family()))
        .findFirst()
        .orElse(Syntax.OTHER);
  }

  /** Records the user's --language, which applies to the submissions that can be in it. */
  public Languages choosing(String typed) {
    return new Languages(
        byId, Optional.of(named(typed).orElseThrow(() -> new BadInputException(unknown(typed)))));
  }

  public Optional<Language> chosen() {
    return chosen;
  }

  /**
   * The language that the user chose, if the problem allows it. Otherwise a variant that the
   * problem allows in place of its family, as in {@code languages: [pypy]}.
   */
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

  /** Finds a language by its id or its name, such as C++, in any letter case. */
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
    return byId.values().stream().anyMatch(language -> language.isCode(fileName));
  }

  /** The families of the languages with these ids, or of all languages if there are no ids. */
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
}
