package gavel.source;

import gavel.base.ByteSize;
import gavel.base.Diagnostics;
import gavel.base.Durations;
import gavel.base.yaml.Node;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads one entry of a file of languages. */
record LanguageReader(Node.Mapping keys, Diagnostics diagnostics) {
  private static final List<String> KEYS =
      List.of(
          "name",
          "variant-of",
          "extensions",
          "headers",
          "tool",
          "folders",
          "locate",
          "version",
          "compile",
          "compile-time",
          "compile-memory",
          "debug",
          "precompile",
          "check",
          "warm-up",
          "server",
          "run",
          "memory",
          "reserves",
          "crash",
          "out-of-memory",
          "environment",
          "readable",
          "install",
          "packages",
          "hello");

  private static final Map<String, Language.Server> SERVERS =
      Map.of("spawn", Language.Server.SPAWN, "fork", Language.Server.FORK);

  Language read(String id, List<String> required) {
    keys.allowOnly(KEYS, diagnostics);
    required.stream()
        .filter(key -> list(key).isEmpty())
        .forEach(
            key -> diagnostics.error(keys.place(), "language '" + id + "' needs '" + key + "'"));
    return new Language(
        id,
        text("name").orElse(id),
        list("extensions").stream()
            .map(typed -> typed.startsWith(".") ? typed.substring(1) : typed)
            .toList(),
        list("headers"),
        list("tool"),
        list("locate"),
        list("version"),
        list("compile"),
        list("debug"),
        false,
        list("precompile"),
        list("check"),
        text("warm-up").orElse(""),
        parsed("server", typed -> Optional.ofNullable(SERVERS.get(typed)), "spawn or fork")
            .orElse(Language.Server.NONE),
        list("run"),
        mapping("environment"),
        list("readable"),
        new Installation(text("install").orElse("put it on the PATH"), mapping("packages")),
        text("hello").orElse(""),
        text("variant-of").orElse(id),
        list("folders"),
        new Language.Allowances(
            size("memory").orElse(new ByteSize(0)),
            size("reserves").orElse(new ByteSize(0)),
            parsed("compile-time", Durations::parse, "a time such as 60s"),
            size("compile-memory")),
        new Language.Symptoms(pattern("crash"), pattern("out-of-memory")));
  }

  private List<String> list(String key) {
    return keys.get(key).map(node -> node.asTexts(diagnostics)).orElse(List.of());
  }

  private Optional<String> text(String key) {
    return keys.get(key).flatMap(node -> node.asText(diagnostics));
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
    return keys.get(key).flatMap(node -> node.as(parser, wanted, diagnostics));
  }

  private Map<String, String> mapping(String key) {
    Map<String, String> values = new TreeMap<>();
    for (Node.Entry entry : keys.entriesOf(key, diagnostics)) {
      entry.value().asText(diagnostics).ifPresent(value -> values.put(entry.key(), value));
    }
    return Collections.unmodifiableMap(values);
  }
}
