package gavel.problem.format.descriptor;

import gavel.base.ByteSize;
import gavel.base.Diagnostics;
import gavel.base.Durations;
import gavel.base.Limits;
import gavel.base.yaml.Node;
import gavel.problem.ProblemLimits;
import gavel.source.Languages;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Reads a descriptor's {@code limits}. */
final class DescriptorLimits {
  static final List<String> KEYS = List.of("time", "memory", "output", "stack", "languages");
  static final List<String> LANGUAGE_KEYS = List.of("time", "memory", "output", "stack");

  private DescriptorLimits() {}

  static Optional<ProblemLimits> read(
      Node node, ByteSize usualOutput, Languages languages, Diagnostics diagnostics) {
    return node.asMapping(diagnostics)
        .flatMap(
            keys -> {
              keys.allowOnly(KEYS, diagnostics);
              keys.require("time", diagnostics);
              keys.require("memory", diagnostics);
              ProblemLimits.Change given = change(keys, diagnostics);
              Map<String, ProblemLimits.Change> byLanguage =
                  byLanguage(keys, languages, diagnostics);
              if (given.time().isEmpty() || given.memory().isEmpty()) {
                return Optional.empty();
              }
              Limits base =
                  new Limits(
                      given.time().get(),
                      given.memory().get(),
                      given.output().orElse(usualOutput),
                      given.stack().orElse(Limits.DEFAULT_STACK));
              return Optional.of(
                  new ProblemLimits(base, Optional.empty(), byLanguage, ProblemLimits.Change.NONE));
            });
  }

  private static Map<String, ProblemLimits.Change> byLanguage(
      Node.Mapping limits, Languages languages, Diagnostics diagnostics) {
    Map<String, ProblemLimits.Change> changes = new HashMap<>();

    for (Node.Entry entry : limits.entriesOf("languages", diagnostics)) {
      String id = DescriptorLanguages.id(entry.key(), entry.place(), languages, diagnostics);
      entry
          .value()
          .asMapping(diagnostics)
          .ifPresent(
              keys ->
                  changes.put(id, change(keys.allowOnly(LANGUAGE_KEYS, diagnostics), diagnostics)));
    }
    return changes;
  }

  private static ProblemLimits.Change change(Node.Mapping keys, Diagnostics diagnostics) {
    BiFunction<String, String, Optional<ByteSize>> size =
        (key, example) ->
            keys.get(key)
                .flatMap(
                    node ->
                        node.as(
                            ByteSize::parse,
                            "a positive size with a unit, such as " + example,
                            diagnostics));
    return new ProblemLimits.Change(
        keys.get("time")
            .flatMap(
                node ->
                    node.as(
                        Durations::parse,
                        "a positive time with a unit, such as 2s or 1500ms",
                        diagnostics)),
        size.apply("memory", "256MB"),
        size.apply("output", "8MB"),
        keys.get("stack")
            .flatMap(
                node ->
                    node.as(
                        Limits::parseStack, "a size of 1MB or more, with its unit", diagnostics)));
  }
}
