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

/** Reads a descriptor's {@code limits}. */
final class DescriptorLimits {
  static final List<String> KEYS = List.of("time", "memory", "output", "stack", "languages");
  static final List<String> LANGUAGE_KEYS = List.of("time", "memory", "output", "stack");

  private DescriptorLimits() {}

  static Optional<ProblemLimits> read(
      Node.Mapping keys, ByteSize usualOutput, Languages languages, Diagnostics diagnostics) {
    keys.allowOnly(KEYS, diagnostics);
    keys.require("time", diagnostics);
    keys.require("memory", diagnostics);
    ProblemLimits.Change given = change(keys, diagnostics);
    Map<String, ProblemLimits.Change> byLanguage = new HashMap<>();
    for (Node.Entry entry : keys.entriesOf("languages", diagnostics)) {
      String id = DescriptorLanguages.id(entry.key(), entry.place(), languages, diagnostics);
      Optional<Node.Mapping> own = entry.value().asMapping(diagnostics);
      own.map(found -> change(found.allowOnly(LANGUAGE_KEYS, diagnostics), diagnostics))
          .ifPresent(change -> byLanguage.put(id, change));
    }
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
  }

  private static ProblemLimits.Change change(Node.Mapping keys, Diagnostics faults) {
    String time = "a positive time with a unit, such as 2s or 1500ms";
    String size = "a positive size with a unit, such as ";
    String stack = "a size of 1MB or more, with its unit";
    return new ProblemLimits.Change(
        keys.get("time").flatMap(node -> node.as(Durations::parse, time, faults)),
        keys.get("memory").flatMap(node -> node.as(ByteSize::parse, size + "256MB", faults)),
        keys.get("output").flatMap(node -> node.as(ByteSize::parse, size + "8MB", faults)),
        keys.get("stack").flatMap(node -> node.as(Limits::parseStack, stack, faults)));
  }
}
