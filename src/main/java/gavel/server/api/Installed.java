package gavel.server.api;

import gavel.run.machine.Toolchains;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The languages that clients may ask for. A server that grades nothing itself offers them all. */
public final class Installed {
  private static final Pattern VERSION = Pattern.compile("\\d+\\.\\d+(\\.\\d+)?");

  private final Optional<Toolchains> toolchains;
  private final Map<String, Optional<String>> versions = new ConcurrentHashMap<>();

  public Installed(Optional<Toolchains> toolchains) {
    this.toolchains = toolchains;
  }

  boolean has(String language) {
    return versionOf(language).isPresent();
  }

  /** "" if it is not known. */
  String version(String language) {
    return versionOf(language).orElse("");
  }

  private Optional<String> versionOf(String id) {
    return toolchains.isEmpty()
        ? Optional.of("")
        : versions.computeIfAbsent(id, absent -> ask(toolchains.get(), id));
  }

  /** A distribution's own number comes first, in brackets, and the tool's place last. */
  private static Optional<String> ask(Toolchains toolchains, String id) {
    return toolchains
        .languages()
        .byId(id)
        .filter(toolchains::isInstalled)
        .map(toolchains::describe)
        .map(
            text ->
                VERSION
                    .matcher(text.replaceAll("\\(.*?\\)|(^| at )/.*", ""))
                    .results()
                    .findFirst()
                    .map(MatchResult::group)
                    .orElse(""));
  }
}
