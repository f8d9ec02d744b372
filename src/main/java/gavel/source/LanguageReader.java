package gavel.source;

import gavel.base.ByteSize;
import gavel.base.Diagnostics;
import gavel.base.Durations;
import gavel.base.yaml.Node;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** Reads one entry of a file of languages. */
final class LanguageReader {
  private static final Map<String, Language.Server> SERVERS =
      Map.of("spawn", Language.Server.SPAWN, "fork", Language.Server.FORK);

  private final Node.Mapping keys;
  private final Diagnostics diagnostics;

  /** The keys that have been asked for. Any other is unknown. */
  private final Set<String> known = new LinkedHashSet<>();

  LanguageReader(Node.Mapping keys, Diagnostics diagnostics) {
    this.keys = keys;
    this.diagnostics = diagnostics;
  }

  /** Only a bundled entry may name a builder, or leave out a required key. */
  Language read(String id, boolean isBundled) {
    boolean usesJdk = isBundled && text("builder").equals(Optional.of("jdk"));
    Language language =
        new Language(
            id,
            text("name").orElse(id),
            text("variant-of").orElse(id),
            list("extensions").stream().map(typed -> Strings.CS.removeStart(typed, ".")).toList(),
            list("headers"),
            new Language.Tool(
                list("tool"),
                list("folders"),
                list("locate"),
                list("version"),
                list("readable"),
                new Installation(text("install").orElse("put it on the PATH"), mapping("packages")),
                text("hello").orElse("")),
            new Language.Commands(
                usesJdk ? Language.BuilderKind.JDK : Language.BuilderKind.COMMANDS,
                list("compile"),
                parsed("compile-time", Durations::parse, "a time such as 60s"),
                size("compile-memory"),
                list("debug"),
                list("precompile"),
                list("check"),
                text("warm-up").orElse(""),
                list("run"),
                parsed("server", typed -> Optional.ofNullable(SERVERS.get(typed)), "spawn or fork")
                    .orElse(Language.Server.NONE),
                mapping("environment")),
            new Language.RuntimeTraits(
                size("memory").orElse(new ByteSize(0)), size("reserves").orElse(new ByteSize(0)),
                pattern("crash"), pattern("out-of-memory")),
            false,
            UserFlags.NONE);
    keys.allowOnly(known, diagnostics);
    if (!isBundled && !id.equals(Languages.SCRIPT)) {
      Stream.of("extensions", "tool", "run")
          .filter(key -> list(key).isEmpty())
          .forEach(
              key -> diagnostics.error(keys.place(), "language '" + id + "' needs '" + key + "'"));
    }
    return language;
  }

  private Optional<Node> get(String key) {
    known.add(key);
    return keys.get(key);
  }

  private List<String> list(String key) {
    return get(key).map(node -> node.asTexts(diagnostics)).orElse(List.of());
  }

  private Optional<String> text(String key) {
    return get(key).flatMap(node -> node.asText(diagnostics));
  }

  private Optional<ByteSize> size(String key) {
    return parsed(key, ByteSize::parse, "a size such as 64MB");
  }

  private Optional<String> pattern(String key) {
    return parsed(
        key,
        typed -> {
          try {
            return Optional.of(Pattern.compile(typed).pattern());
          } catch (PatternSyntaxException e) {
            return Optional.empty();
          }
        },
        "a regular expression");
  }

  private <T> Optional<T> parsed(String key, Function<String, Optional<T>> parser, String wanted) {
    return get(key).flatMap(node -> node.as(parser, wanted, diagnostics));
  }

  private Map<String, String> mapping(String key) {
    known.add(key);
    Map<String, String> values = new TreeMap<>();
    for (Node.Entry entry : keys.entriesOf(key, diagnostics)) {
      entry.value().asText(diagnostics).ifPresent(value -> values.put(entry.key(), value));
    }
    return Collections.unmodifiableMap(values);
  }
}
