package gavel.course.publish;

import static java.util.Objects.requireNonNull;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.yaml.Node;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.problem.Problem;
import gavel.problem.ProblemLimits;
import gavel.problem.TestEntry;
import gavel.problem.format.descriptor.DescriptorLayout;
import gavel.problem.format.descriptor.DescriptorReader;
import gavel.problem.format.files.Boundary;
import gavel.source.Languages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One problem for students. Whatever its format, it becomes a new descriptor and the files that
 * this names.
 */
final class StudentCopy {
  /** The keys that hold no path and tell nothing of a test. */
  private static final List<String> KEPT_KEYS =
      List.of("dependencies", "flags", "jvm-options", "main", "forbid");

  private static final int MOST_NAMED = 30;

  private final PreparedProblem prepared;
  private final Problem problem;
  private final Optional<DescriptorLayout> layout;
  private final Consumer<String> notices;
  private final CopiedFiles files;
  private final Secrets secrets;
  private final CopiedInputs inputs;

  /** The descriptor's own words for each entry that is not of inputs. */
  private final IdentityHashMap<TestEntry, Node.Mapping> typed = new IdentityHashMap<>();

  StudentCopy(
      PreparedProblem prepared, Optional<DescriptorLayout> layout, Consumer<String> notices) {
    this.prepared = prepared;
    this.layout = layout;
    this.notices = notices;
    problem = prepared.resolved();
    files = new CopiedFiles(problem);
    secrets = new Secrets(prepared);
    inputs = new CopiedInputs(prepared, files, secrets);
  }

  /** {@code id} is the name of the copy's folder. */
  CopiedFiles make(VisibleTests visible, String id, Languages languages) {
    List<VisibleTests.Part> groups = visible.groups();
    Optional<Path> project = layout.flatMap(known -> known.project().root());
    project.map(Boundary::real).ifPresent(secrets::showFoldersAround);
    Optional<CopiedUnitTests> unitTests = layout.map(known -> unitTests(known, groups));
    List<Map<String, Object>> described =
        groups.stream().map(group -> describe(group, unitTests)).toList();

    Map<String, Object> keys = heading(id);
    CopiedCode code = new CopiedCode(files, secrets, notices);
    code.addProvided(
            problem,
            languages,
            layout.map(known -> known.project().java().jars()).orElse(List.of()))
        .ifPresent(folder -> keys.put("provided", folder));
    if (project.isPresent()) {
      code.addBuild(layout.orElseThrow(), project.get());
      keys.put("project", DescriptorLayout.PROJECT);
    }
    for (String key : KEPT_KEYS) {
      layout.flatMap(known -> known.keys().get(key)).ifPresent(value -> keys.put(key, value));
    }
    keys.putAll(inputs.commonKeys());
    keys.put("groups", described);
    files.add(DescriptorReader.FILE_NAME, Data.of(YamlText.of(keys)));
    problem.statement().ifPresent(text -> files.add("statement.md", text));
    tellOfGaps(unitTests.map(CopiedUnitTests::dataFiles).orElse(List.of()));
    return files;
  }

  private CopiedUnitTests unitTests(DescriptorLayout known, List<VisibleTests.Part> groups) {
    List<Node.Mapping> visible = new ArrayList<>();
    for (VisibleTests.Part group : groups) {
      Iterator<Node.Mapping> nodes = known.otherEntries(group.group()).iterator();
      for (VisibleTests.Entry entry : group.entries()) {
        if (!(entry.original() instanceof TestEntry.OfInputs)) {
          typed.put(entry.original(), nodes.next());
          if (entry.original().listedByRunning().isPresent() && !entry.shares().isEmpty()) {
            visible.add(requireNonNull(typed.get(entry.original())));
          }
        }
      }
    }
    return new CopiedUnitTests(prepared, known, visible, files, secrets);
  }

  private Map<String, Object> heading(String id) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("name", problem.name());
    // A hand-in's file may be named after the problem.
    keys.put("aliases", problem.names().stream().filter(name -> !name.equals(id)).toList());
    Limits usual = prepared.limits();
    Map<String, Object> limits =
        limits(
            new ProblemLimits.Change(
                Optional.of(usual.time()),
                Optional.of(usual.memory()),
                Optional.of(usual.output()),
                Optional.of(usual.stack())));
    if (!problem.limits().byLanguage().isEmpty()) {
      Map<String, Object> byLanguage = new LinkedHashMap<>();
      problem
          .limits()
          .byLanguage()
          .forEach((language, own) -> byLanguage.put(language, limits(own)));
      limits.put("languages", byLanguage);
    }
    keys.put("limits", limits);
    keys.put("languages", List.copyOf(problem.languages()));
    keys.values().removeIf(List.of()::equals);
    return keys;
  }

  private static Map<String, Object> limits(ProblemLimits.Change given) {
    Map<String, Object> keys = new LinkedHashMap<>();
    given.time().ifPresent(time -> keys.put("time", time.toMillis() + "ms"));
    given.memory().ifPresent(size -> keys.put("memory", exactly(size)));
    given.output().ifPresent(size -> keys.put("output", exactly(size)));
    given.stack().ifPresent(size -> keys.put("stack", exactly(size)));
    return keys;
  }

  private static String exactly(ByteSize size) {
    long megabyte = ByteSize.megabytes(1).bytes();
    return size.bytes() % megabyte == 0 ? size.bytes() / megabyte + "MB" : size.bytes() + "B";
  }

  private Map<String, Object> describe(
      VisibleTests.Part part, Optional<CopiedUnitTests> unitTests) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("name", part.group().name());
    keys.put(
        part.group().extra() ? "extra" : "points", part.group().extra() ? true : part.points());
    // Otherwise the name of a file, or of the copy's folder, could hide a test.
    keys.put("hidden", false);
    if (part.group().allOrNothing()) {
      keys.put("scoring", "all");
    }
    if (!part.needs().isEmpty()) {
      keys.put("needs", part.needs());
    }
    List<Map<String, Object>> tests = new ArrayList<>();
    for (VisibleTests.Entry entry : part.entries()) {
      TestEntry original = entry.original();
      if (original.listedByRunning().isEmpty()) {
        entry.shares().forEach(share -> tests.add(describe(original, share, part)));
      } else if (!entry.shares().isEmpty()) {
        tests.add(
            unitTests.orElseThrow().entry(requireNonNull(typed.get(original)), entry.shares()));
      }
    }
    keys.put("tests", tests);
    return keys;
  }

  private Map<String, Object> describe(
      TestEntry original, VisibleTests.Share share, VisibleTests.Part part) {
    PreparedTest test = share.tests().get(0);
    Map<String, Object> keys =
        original instanceof TestEntry.OfInputs entry
            ? inputs.add(test, entry.rules())
            : asTyped(original);
    keys.remove("points");
    share.points().ifPresent(points -> keys.put("points", points));
    keys.putAll(original.keysIfWorth(share.points().orElse(part.points())));
    test.hint().ifPresent(hint -> keys.put("hint", hint));
    return keys;
  }

  private Map<String, Object> asTyped(TestEntry entry) {
    DescriptorLayout known = layout.orElseThrow();
    Node.Mapping node = requireNonNull(typed.get(entry));
    Map<String, Object> keys = YamlText.keysOf(node);
    entry.files().forEach(file -> files.add(known.placeOf(file), Data.of(file)));
    entry.files().stream()
        .findFirst()
        .ifPresent(first -> keys.put(known.kindOf(node).orElseThrow(), known.placeOf(first)));
    return keys;
  }

  private void tellOfGaps(List<String> dataFiles) {
    if (problem.entries(TestEntry.class).stream().anyMatch(TestEntry::marksOwnTests)) {
      notices.accept("left out 'student-tests', which need the reference");
    }
    if (problem.shape().isPresent()
        || problem.generator().isPresent()
        || !problem.entries(TestEntry.Produced.class).isEmpty()
        || !problem.rules().validators().isEmpty()) {
      notices.accept(
          "left out the generators, the validators and the input's shape, which could give hidden tests or a solution away");
    }
    inputs
        .tools()
        .forEach(
            tool ->
                notices.accept(
                    "students need "
                        + tool
                        + " and can read it; make sure that it holds no solution"));
    if (!dataFiles.isEmpty()) {
      notices.accept(
          "copied these files, as the visible tests can read them: "
              + String.join(", ", dataFiles.subList(0, Math.min(dataFiles.size(), MOST_NAMED)))
              + (dataFiles.size() > MOST_NAMED
                  ? " and " + (dataFiles.size() - MOST_NAMED) + " more"
                  : ""));
    }
    if (problem.origin().bundled()) {
      notices.accept("it is bundled, so anyone who has gavel has its reference and all its tests");
    }
  }
}
