package gavel.language;

import static java.util.Objects.requireNonNull;

import gavel.core.Diagnostics;
import gavel.core.Lazy;
import gavel.core.Nearest;
import gavel.core.Resources;
import gavel.yaml.Node;
import gavel.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The bundled languages, and those that the user adds or replaces in a YAML file. */
public final class Languages {
  private static final String SCRIPT = "script";
  private static final List<String> KEYS =
      List.of(
          "name",
          "extensions",
          "headers",
          "tool",
          "locate",
          "version",
          "compile",
          "debug",
          "precompile",
          "server",
          "run",
          "environment",
          "readable",
          "install",
          "hello");

  private static final Lazy<Languages> BUNDLED = new Lazy<>(Languages::parseBundled);

  private final Map<String, Language> byId = new LinkedHashMap<>();

  private Languages() {}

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
    return new Languages().with(diagnostics -> Yaml.parse("languages.yaml", text, diagnostics));
  }

  private Languages with(Function<Diagnostics, Node> file) {
    Languages more = new Languages();
    more.byId.putAll(byId);
    Diagnostics diagnostics = new Diagnostics();
    more.add(file.apply(diagnostics), diagnostics);
    diagnostics.throwIfErrors();
    return more;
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
        new ArrayList<>(all().stream().filter(language -> language.owns(fileName)).toList());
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

  /** Those with these ids; all, if there are none. */
  public List<Language> only(Set<String> ids) {
    return all().stream().filter(language -> ids.isEmpty() || ids.contains(language.id())).toList();
  }

  /** For a folder that builds and runs itself with scripts. */
  Language script() {
    return requireNonNull(byId.get(SCRIPT));
  }

  /** For messages: ".java, .cpp, ...". */
  public String extensions() {
    return all().stream()
        .flatMap(language -> language.extensions().stream())
        .collect(Collectors.joining(", .", ".", ""));
  }

  private void add(Node root, Diagnostics diagnostics) {
    for (Node.Entry entry : entries(root, diagnostics)) {
      if (entry.key().equals("java") && byId.containsKey("java")) {
        diagnostics.error(
            entry.place(), "java cannot be replaced: it is always the JDK that runs gavel");
      }
      entry
          .value()
          .asMapping(diagnostics)
          .ifPresent(keys -> byId.put(entry.key(), language(entry.key(), keys, diagnostics)));
    }
  }

  private static Language language(String id, Node.Mapping keys, Diagnostics diagnostics) {
    keys.allowOnly(KEYS, diagnostics);
    Function<String, List<String>> list =
        key -> keys.get(key).map(node -> node.asTexts(diagnostics)).orElse(List.of());
    Function<String, Optional<String>> text =
        key -> keys.get(key).flatMap(node -> node.asText(diagnostics));
    if (!id.equals("java") && !id.equals(SCRIPT)) {
      for (String key : List.of("extensions", "tool", "run")) {
        if (list.apply(key).isEmpty()) {
          diagnostics.error(keys.place(), "language '" + id + "' needs '" + key + "'");
        }
      }
    }
    Map<String, String> environment = new TreeMap<>();
    for (Node.Entry entry :
        keys.get("environment").map(node -> entries(node, diagnostics)).orElse(List.of())) {
      entry.value().asText(diagnostics).ifPresent(value -> environment.put(entry.key(), value));
    }
    return new Language(
        id,
        text.apply("name").orElse(id),
        list.apply("extensions").stream()
            .map(typed -> typed.startsWith(".") ? typed.substring(1) : typed)
            .toList(),
        list.apply("headers"),
        list.apply("tool"),
        list.apply("locate"),
        list.apply("version"),
        list.apply("compile"),
        list.apply("debug"),
        false,
        list.apply("precompile"),
        keys.get("server")
            .flatMap(
                node ->
                    node.as(
                        typed -> Optional.of(typed).filter(Set.of("spawn", "fork")::contains),
                        "spawn or fork",
                        diagnostics))
            .orElse(""),
        list.apply("run"),
        Collections.unmodifiableMap(environment),
        list.apply("readable"),
        text.apply("install").orElse("put it on the PATH"),
        text.apply("hello").orElse(""));
  }

  private static List<Node.Entry> entries(Node node, Diagnostics diagnostics) {
    return node.asMapping(diagnostics).map(Node.Mapping::entries).orElse(List.of());
  }
}
