package gavel.problem.format.project;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.maven.model.Model;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginContainer;
import org.apache.maven.model.PluginExecution;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** The parameters that a POM gives to one plugin. */
final class PluginConfiguration {
  private final Model model;
  private final Plugin plugin;

  /** From the most specific to the least. */
  private final List<Xpp3Dom> layers;

  /** A plugin of the default lifecycle runs even if only pluginManagement names it. */
  PluginConfiguration(Model model, String artifact, Predicate<PluginExecution> isExecution) {
    this.model = model;
    plugin =
        Stream.<@Nullable PluginContainer>of(
                model.getBuild(), model.getBuild().getPluginManagement())
            .flatMap(
                container -> container == null ? Stream.empty() : container.getPlugins().stream())
            .filter(candidate -> artifact.equals(candidate.getArtifactId()))
            .findFirst()
            .orElseGet(Plugin::new);
    layers =
        Stream.concat(plugin.getExecutions().stream().filter(isExecution), Stream.of(plugin))
            .flatMap(holder -> Stream.ofNullable((Xpp3Dom) holder.getConfiguration()))
            .toList();
  }

  Plugin plugin() {
    return plugin;
  }

  /** A parameter's text, or else that of the property from which it takes its default. */
  Optional<String> text(String parameter, String property) {
    return texts(parameter).stream()
        .findFirst()
        .or(() -> Optional.ofNullable(model.getProperties().getProperty(property)))
        .filter(text -> !text.isBlank());
  }

  boolean isOn(String parameter, String property) {
    return text(parameter, property).map(Boolean::parseBoolean).orElse(false);
  }

  /** The items of a list, or the text of a parameter that has no items. */
  List<String> texts(String parameter) {
    return elements(parameter)
        .flatMap(
            element ->
                element.getChildCount() == 0
                    ? Stream.of(element)
                    : Stream.of(element.getChildren()))
        .flatMap(element -> Stream.ofNullable(element.getValue()))
        .filter(text -> !text.isBlank())
        .toList();
  }

  /** Reads a map, written as elements of any name, or as elements with a name and a value. */
  Map<String, String> entries(String parameter) {
    Map<String, String> entries = new LinkedHashMap<>();
    for (Xpp3Dom entry :
        elements(parameter).flatMap(element -> Stream.of(element.getChildren())).toList()) {
      boolean pair = entry.getChild("name") != null && entry.getChild("value") != null;
      entries.putIfAbsent(
          pair ? entry.getChild("name").getValue() : entry.getName(),
          Objects.toString((pair ? entry.getChild("value") : entry).getValue(), ""));
    }
    return entries;
  }

  private Stream<Xpp3Dom> elements(String parameter) {
    return layers.stream().flatMap(layer -> Stream.of(layer.getChildren(parameter)));
  }
}
