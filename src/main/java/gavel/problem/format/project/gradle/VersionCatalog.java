package gavel.problem.format.project.gradle;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import gavel.base.BadInputException;
import gavel.base.Place;
import java.util.List;
import java.util.stream.Stream;

/** Reads libs.versions.toml into the variables that scripts know as libs.something. */
public final class VersionCatalog {
  private VersionCatalog() {}

  public static void define(String toml, String file, Variables variables) {
    JsonNode catalog;
    try {
      catalog = new TomlMapper().readTree(toml);
    } catch (JsonProcessingException e) {
      int line = e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNr());
      throw new BadInputException(
          new Place(file, line), "not valid TOML: " + e.getOriginalMessage());
    }
    for (var version : catalog.path("versions").properties()) {
      variables.define(
          accessor("versions." + version.getKey()), version(version.getValue(), catalog));
    }
    for (var library : catalog.path("libraries").properties()) {
      JsonNode entry = library.getValue();
      String module =
          entry
              .path("module")
              .asText(entry.path("group").asText() + ":" + entry.path("name").asText());
      variables.define(
          accessor(library.getKey()),
          entry.isTextual()
              ? entry.asText()
              : module + ":" + version(entry.path("version"), catalog));
    }
    for (var bundle : catalog.path("bundles").properties()) {
      variables.define(
          accessor("bundles." + bundle.getKey()),
          bundle
              .getValue()
              .valueStream()
              .flatMap(alias -> variables.get(accessor(alias.asText())).stream())
              .toList());
    }
    for (var plugin : catalog.path("plugins").properties()) {
      JsonNode entry = plugin.getValue();
      variables.define(
          accessor("plugins." + plugin.getKey()),
          List.of(
              new Value.Text(entry.path("id").asText()),
              new Value.Text(version(entry.path("version"), catalog))));
    }
  }

  private static String accessor(String alias) {
    return "libs." + alias.replaceAll("[-_]", ".");
  }

  /** Returns "" if there is none. */
  private static String version(JsonNode written, JsonNode catalog) {
    JsonNode version =
        written.has("ref") ? catalog.path("versions").path(written.path("ref").asText()) : written;
    return Stream.of(
            version, version.path("prefer"), version.path("strictly"), version.path("require"))
        .filter(JsonNode::isTextual)
        .map(JsonNode::asText)
        .findFirst()
        .orElse("");
  }
}
