package gavel.judge.kind.style;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.Diagnostics;
import gavel.base.Lazy;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.yaml.Node;
import gavel.judge.kind.Check;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.TestKind;
import gavel.judge.kind.TestMaker;
import gavel.judge.tools.Reference;
import gavel.judge.tools.Toolbox;
import gavel.problem.Group;
import gavel.problem.Marking;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.problem.format.descriptor.DescriptorGroups;
import gavel.problem.format.descriptor.EntryReader;
import gavel.source.CodeRequirements;
import gavel.source.Language;
import gavel.source.SourceFile;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.lang3.Strings;

/** The entry {@code style}, which takes points off for each of Checkstyle's findings. */
public final class StyleKind implements TestKind {
  private record Reader(EntryReader.Descriptor descriptor) implements EntryReader {
    @Override
    public List<List<String>> forms() {
      return List.of(List.of("style", "per-finding", "name", "points", "hint"));
    }

    @Override
    public List<TestEntry> read(Node.Mapping keys, Group group, Predicate<Path> hides) {
      Diagnostics diagnostics = descriptor.diagnostics();
      Node style = keys.get("style").orElseThrow();
      String name = EntryReader.name(keys, diagnostics).orElse("style");
      Marking marking = EntryReader.marking(keys, diagnostics);
      BigDecimal perFinding =
          keys.get("per-finding")
              .flatMap(node -> DescriptorGroups.points(node, diagnostics))
              .orElse(BigDecimal.ONE);
      return StyleRules.read(style, descriptor.paths(), diagnostics).stream()
          .<TestEntry>map(
              rules ->
                  new StyleEntry(
                      name,
                      style.place(),
                      rules,
                      jars(style.place()),
                      marking,
                      marking.points().orElse(group.points()),
                      perFinding))
          .toList();
    }

    @Override
    public CodeRequirements require(
        Language language,
        CodeRequirements others,
        List<TestGroup> groups,
        List<SourceFile> code,
        Optional<Path> reference) {
      if (others.unit().isUsed() && !language.buildsClasses()) {
        groups.stream()
            .flatMap(group -> group.tests().stream())
            .filter(StyleEntry.class::isInstance)
            .map(entry -> ((StyleEntry) entry).place())
            .forEach(
                place ->
                    descriptor
                        .diagnostics()
                        .error(place, "'style' reads only Java, so everyone would get its points"));
      }
      return others;
    }

    private List<Path> jars(Place place) {
      try {
        return descriptor.projects().resolve(new Node.Scalar(place, Checkstyle.COORDINATES));
      } catch (BadInputException unresolved) {
        descriptor
            .diagnostics()
            .error(place, Strings.CS.removeStart(Causes.of(unresolved), place + ": "));
        return List.of();
      }
    }
  }

  private static final class Maker implements TestMaker {
    private final Problem problem;
    private final Toolbox tools;
    private final Map<StyleEntry, Checkstyle> running = new ConcurrentHashMap<>();

    Maker(Problem problem, Toolbox tools) {
      this.problem = problem;
      this.tools = tools;
    }

    @Override
    public boolean takes(TestEntry entry) {
      return entry instanceof StyleEntry;
    }

    @Override
    public TestEntry discover(TestEntry entry, Group group) {
      StyleEntry style = (StyleEntry) entry;
      if (style.marking().points().isEmpty()
          && group.points().signum() > 0
          && problem.groups().stream()
              .anyMatch(tests -> tests.group().equals(group) && tests.tests().size() > 1)) {
        throw new BadInputException(
            style.place(), "'style' needs 'points', or else a group of its own");
      }
      checkstyle(style).requireSoundRules();
      return entry;
    }

    @Override
    public List<Supplier<PreparedTest>> make(TestEntry entry, Group group) {
      StyleEntry style = (StyleEntry) entry;
      Check check = new StyleCheck(style, checkstyle(style));
      return List.of(
          () ->
              new PreparedTest(
                  style.name(),
                  group,
                  Data.EMPTY,
                  Data.EMPTY,
                  check,
                  style.marking().hint(),
                  new Lazy<>(style::key)));
    }

    private Checkstyle checkstyle(StyleEntry style) {
      return running.computeIfAbsent(style, absent -> new Checkstyle(style, tools));
    }

    @Override
    public void close() {
      running.values().forEach(Checkstyle::close);
    }
  }

  @Override
  public EntryReader reader(EntryReader.Descriptor descriptor) {
    return new Reader(descriptor);
  }

  @Override
  public TestMaker maker(Problem problem, Toolbox tools, Reference reference) {
    return new Maker(problem, tools);
  }
}
