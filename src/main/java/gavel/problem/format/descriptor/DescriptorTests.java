package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.AnswerPattern;
import gavel.problem.Checking;
import gavel.problem.Group;
import gavel.problem.Invocation;
import gavel.problem.Marking;
import gavel.problem.Rules;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.problem.format.files.TestFile;
import gavel.problem.shape.Shape;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads the lists of tests in a descriptor. */
final class DescriptorTests {
  private static final List<String> MARKING_KEYS = List.of("points", "hint");
  static final List<String> INLINE_KEYS =
      join(List.of("name", "input", "answer", "checker"), DescriptorInvocation.KEYS, MARKING_KEYS);
  static final List<String> FILES_KEYS =
      join(List.of("files", "answers", "checker"), DescriptorInvocation.KEYS, MARKING_KEYS);
  static final List<String> GENERATED_KEYS = join(List.of("name", "count", "seed"), MARKING_KEYS);
  static final List<String> EDGES_KEYS = join(List.of("edges", "name"), MARKING_KEYS);
  static final List<String> GENERATE_KEYS = join(List.of("generate"), GENERATED_KEYS);

  private final Node.Mapping descriptor;
  private final boolean needsAnswers;
  private final DescriptorGenerated generated;
  private final DescriptorPaths paths;
  private final DescriptorPrograms programs;
  private final List<EntryReader> otherKinds;
  private final Diagnostics diagnostics;
  private final TestDrafts drafts;

  DescriptorTests(
      Node.Mapping descriptor,
      Optional<Shape> shape,
      boolean needsAnswers,
      DescriptorPaths paths,
      DescriptorPrograms programs,
      List<EntryReader> otherKinds,
      Diagnostics diagnostics) {
    this.needsAnswers = needsAnswers;
    this.descriptor = descriptor;
    generated = new DescriptorGenerated(descriptor, shape, programs, diagnostics);
    this.paths = paths;
    this.programs = programs;
    this.otherKinds = otherKinds;
    this.diagnostics = diagnostics;
    drafts = new TestDrafts(diagnostics);
  }

  /** {@code namesMayHide} is false where the group itself says whether it is hidden. */
  void add(Group group, boolean namesMayHide, Rules rules, Node list) {
    Predicate<Path> hides = file -> namesMayHide && paths.hides(file);
    if (list instanceof Node.Sequence sequence && sequence.items().isEmpty()) {
      diagnostics.error(list.place(), "there are no tests in this list");
    }
    for (Node item : list.asList(diagnostics)) {
      item.asMapping(diagnostics).ifPresent(keys -> entry(group, hides, rules, keys));
    }
  }

  private void entry(Group group, Predicate<Path> hides, Rules rules, Node.Mapping keys) {
    Consumer<TestEntry> add = test -> drafts.add(group, keys.place(), test, Optional.empty());
    Optional<Map.Entry<List<String>, EntryReader>> other =
        otherKinds.stream()
            .flatMap(kind -> kind.forms().stream().map(form -> Map.entry(form, kind)))
            .filter(form -> hasAny(keys, form.getKey().get(0)))
            .findFirst();
    if (hasAny(keys, "files")) {
      files(group, hides, rules, keys.allowOnly(FILES_KEYS, diagnostics));
    } else if (other.isPresent()) {
      keys.allowOnly(other.get().getKey(), diagnostics);
      other.get().getValue().read(keys, group, hides).forEach(add);
    } else if (hasAny(keys, "edges")) {
      generated.edges(keys.allowOnly(EDGES_KEYS, diagnostics), rules).ifPresent(add);
    } else if (hasAny(keys, "generate")) {
      generated.calls(keys.allowOnly(GENERATE_KEYS, diagnostics), rules).forEach(add);
    } else if (hasAny(keys, "count", "seed")) {
      generated.series(keys.allowOnly(GENERATED_KEYS, diagnostics), rules).ifPresent(add);
    } else if (hasAny(keys, "input", "args", "given", "creates", "exit")) {
      add.accept(inline(rules, keys.allowOnly(INLINE_KEYS, diagnostics)));
    } else {
      keys.allowOnly(
          join(
              INLINE_KEYS,
              FILES_KEYS,
              GENERATE_KEYS,
              EDGES_KEYS,
              otherKinds.stream()
                  .flatMap(kind -> kind.forms().stream())
                  .flatMap(List::stream)
                  .toList()),
          diagnostics);
      diagnostics.error(
          keys.place(),
          "a test needs 'input', 'args', 'files', 'junit', 'pytest', 'generate', 'edges', or 'count' and 'seed'");
    }
  }

  private TestEntry inline(Rules rules, Node.Mapping keys) {
    Optional<Data> input = keys.get("input").map(node -> content(node, Data::ofLines));
    Optional<Node> answer = keys.get("answer");
    Rules own = rulesOf(keys, rules);
    Optional<Checking> lenient =
        endingEitherWay(own.checking())
            .filter(
                exact ->
                    answer.orElse(null) instanceof Node.Scalar typed
                        && !typed.text().isEmpty()
                        && !typed.text().endsWith("\n"));
    return new TestEntry.Stored(
        EntryReader.name(keys, diagnostics).orElse(drafts.nextName()),
        input.orElse(Data.EMPTY),
        answer.map(
            node ->
                content(
                    node,
                    text -> lenient.isPresent() ? Data.ofLines(text) : Data.of(text).normalised())),
        lenient.map(own::checkedBy).orElse(own),
        invocation(keys, answer.isPresent()),
        EntryReader.marking(keys, diagnostics));
  }

  /** Text, or {@code {file: PATH}}. */
  private Data content(Node node, Function<String, Data> ofText) {
    return (node instanceof Node.Mapping keys && keys.get("file").isPresent()
            ? new DescriptorInvocation(paths, diagnostics).file(keys).map(Folders::text)
            : node.asText(diagnostics).map(ofText))
        .orElse(Data.EMPTY);
  }

  private static Optional<Checking> endingEitherWay(Checking checking) {
    return checking instanceof Checking.AnyCase anyCase
        ? endingEitherWay(anyCase.inner()).map(Checking.AnyCase::new)
        : Optional.<Checking>of(new Checking.Exact(true))
            .filter(exact -> checking instanceof Checking.Exact);
  }

  private void files(Group group, Predicate<Path> hides, Rules rules, Node.Mapping keys) {
    List<TestFile> files = new DescriptorFiles(paths, diagnostics).read(keys);
    Rules own = rulesOf(keys, rules);
    Marking each = EntryReader.marking(keys, diagnostics).dividedBy(Math.max(1, files.size()));
    Map<Boolean, Invocation> byHavingAnAnswer = new HashMap<>();
    for (TestFile file : files) {
      TestEntry test =
          file.stored(
              own,
              byHavingAnAnswer.computeIfAbsent(
                  file.answer().isPresent(), has -> invocation(keys, has)),
              each.hiddenIf(file.files().anyMatch(hides)));
      drafts.add(group, keys.get("files").orElseThrow().place(), test, Optional.of(file));
    }
  }

  /**
   * A test that expects files needs no expected output. Nor does one that expects an exit code, if
   * there is no reference.
   */
  private Invocation invocation(Node.Mapping keys, boolean hasAnswer) {
    if (hasAny(descriptor, "interactor")
        && DescriptorInvocation.KEYS.stream().anyMatch(key -> hasAny(keys, key))) {
      diagnostics.error(
          keys.place(),
          "a test of an interactive problem has no 'args', 'given', 'creates' or 'exit'");
    }
    boolean asksForMore =
        hasAny(keys, "creates") || (hasAny(keys, "exit") && !hasAny(descriptor, "reference"));
    return new DescriptorInvocation(paths, diagnostics).read(keys, hasAnswer || !asksForMore);
  }

  private Rules rulesOf(Node.Mapping keys, Rules rules) {
    return keys.get("checker").flatMap(programs::checking).map(rules::checkedBy).orElse(rules);
  }

  List<TestFile> files() {
    return drafts.files();
  }

  /** Call once, after every list has been added. */
  List<TestGroup> groups() {
    return drafts.groups(this::faultOf);
  }

  private Optional<String> faultOf(TestEntry test) {
    if (!(test instanceof TestEntry.OfInputs inputs)) {
      return otherKinds.stream().flatMap(kind -> kind.faultOf(test).stream()).findFirst();
    }
    String subject = "test '" + test.names().get(0) + "' ";
    Optional<TestEntry.Stored> stored =
        Optional.of(test)
            .filter(TestEntry.Stored.class::isInstance)
            .map(TestEntry.Stored.class::cast);
    boolean lacksAnswer =
        stored.map(one -> one.answer().isEmpty() && one.invocation().checksOutput()).orElse(true);
    if (!(inputs.rules().checking() instanceof Checking.Regex)) {
      return Optional.of(subject + "has no answer, and there is no 'reference' to supply one")
          .filter(fault -> lacksAnswer && needsAnswers && !hasAny(descriptor, "interactor"));
    }
    List<Optional<Data>> patterns =
        stored.stream()
            .flatMap(one -> one.invocation().creates().stream())
            .map(Invocation.Creation::content)
            .toList();
    if (lacksAnswer || (hasAny(descriptor, "reference") && patterns.contains(Optional.empty()))) {
      return Optional.of(
          subject + "has no answer, and a reference cannot supply a regular expression");
    }
    return Stream.concat(
            stored.flatMap(TestEntry.Stored::answer).stream(),
            patterns.stream().flatMap(Optional::stream))
        .flatMap(pattern -> new AnswerPattern(pattern).fault().stream())
        .findFirst()
        .map(fault -> subject + "has an answer that is no regular expression: " + fault);
  }

  private static boolean hasAny(Node.Mapping keys, String... names) {
    return Stream.of(names).anyMatch(name -> keys.get(name).isPresent());
  }

  @SafeVarargs
  private static List<String> join(List<String>... lists) {
    return Stream.of(lists).flatMap(List::stream).distinct().toList();
  }
}
