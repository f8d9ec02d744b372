package gavel.format.descriptor;

import gavel.checker.RegexChecker;
import gavel.core.Diagnostics;
import gavel.format.files.TestFile;
import gavel.problem.Checking;
import gavel.problem.Group;
import gavel.problem.Invocation;
import gavel.problem.Marking;
import gavel.problem.Rules;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.store.Data;
import gavel.store.Folders;
import gavel.yaml.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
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
  static final List<String> GENERATE_KEYS = join(List.of("generate"), GENERATED_KEYS);
  static final List<String> COMPILES_KEYS = join(List.of("compiles", "name"), MARKING_KEYS);

  private final Node.Mapping descriptor;
  private final boolean needsAnswers;
  private final DescriptorGenerated generated;
  private final DescriptorPaths paths;
  private final DescriptorPrograms programs;
  private final DescriptorJUnit junit;
  private final Diagnostics diagnostics;
  private final TestDrafts drafts;

  DescriptorTests(
      Node.Mapping descriptor,
      boolean needsAnswers,
      DescriptorPaths paths,
      DescriptorPrograms programs,
      DescriptorJUnit junit,
      Diagnostics diagnostics) {
    this.needsAnswers = needsAnswers;
    this.descriptor = descriptor;
    generated =
        new DescriptorGenerated(hasAny(descriptor, "generator", "input"), programs, diagnostics);
    this.paths = paths;
    this.programs = programs;
    this.junit = junit;
    this.diagnostics = diagnostics;
    drafts = new TestDrafts(diagnostics);
  }

  /** {@code foldersMayHide} is false where the group itself says whether it is hidden. */
  void add(Group group, boolean foldersMayHide, Rules rules, Node list) {
    Predicate<Path> hides = file -> foldersMayHide && paths.isInHiddenFolder(file);
    if (list instanceof Node.Sequence sequence && sequence.items().isEmpty()) {
      diagnostics.error(list.place(), "there are no tests in this list");
    }
    for (Node item : list.asList(diagnostics)) {
      item.asMapping(diagnostics).ifPresent(keys -> entry(group, hides, rules, keys));
    }
  }

  private void entry(Group group, Predicate<Path> hides, Rules rules, Node.Mapping keys) {
    Consumer<TestEntry> add = test -> drafts.add(group, keys.place(), test, Optional.empty());
    if (hasAny(keys, "files")) {
      files(group, hides, rules, keys.allowOnly(FILES_KEYS, diagnostics));
    } else if (hasAny(keys, "junit")) {
      junit.classes(keys.allowOnly(DescriptorJUnit.KEYS, diagnostics), group, hides).forEach(add);
    } else if (hasAny(keys, "student-tests")) {
      add.accept(
          junit.ownTests(keys.allowOnly(DescriptorJUnit.OWN_KEYS, diagnostics), marking(keys)));
    } else if (hasAny(keys, "compiles")) {
      add.accept(compiles(keys.allowOnly(COMPILES_KEYS, diagnostics)));
    } else if (hasAny(keys, "generate")) {
      generated
          .calls(keys.allowOnly(GENERATE_KEYS, diagnostics), name(keys), rules, marking(keys))
          .forEach(add);
    } else if (hasAny(keys, "count", "seed")) {
      generated
          .series(keys.allowOnly(GENERATED_KEYS, diagnostics), name(keys), rules, marking(keys))
          .ifPresent(add);
    } else if (hasAny(keys, "input", "args", "given", "creates", "exit")) {
      add.accept(inline(rules, keys.allowOnly(INLINE_KEYS, diagnostics)));
    } else {
      keys.allowOnly(
          join(
              INLINE_KEYS,
              FILES_KEYS,
              GENERATE_KEYS,
              COMPILES_KEYS,
              DescriptorJUnit.KEYS,
              DescriptorJUnit.OWN_KEYS),
          diagnostics);
      diagnostics.error(
          keys.place(),
          "a test needs 'input', 'args', 'files', 'junit', 'generate', or 'count' and 'seed'");
    }
  }

  private TestEntry inline(Rules rules, Node.Mapping keys) {
    String input = keys.get("input").flatMap(node -> node.asText(diagnostics)).orElse("");
    Optional<String> answer = keys.get("answer").map(node -> node.asText(diagnostics).orElse(""));
    Rules own = rulesOf(keys, rules);
    Optional<Checking> lenient =
        endingEitherWay(own.checking())
            .filter(
                exact ->
                    answer.filter(text -> !text.isEmpty() && !text.endsWith("\n")).isPresent());
    return new TestEntry.Stored(
        name(keys).orElse(drafts.nextName()),
        Data.ofLines(input),
        answer.map(text -> lenient.isPresent() ? Data.ofLines(text) : Data.of(text).normalised()),
        lenient.map(own::checkedBy).orElse(own),
        invocation(keys, answer.isPresent()),
        marking(keys));
  }

  private static Optional<Checking> endingEitherWay(Checking checking) {
    return checking instanceof Checking.AnyCase anyCase
        ? endingEitherWay(anyCase.inner()).map(Checking.AnyCase::new)
        : Optional.<Checking>of(new Checking.Exact(true))
            .filter(exact -> checking instanceof Checking.Exact);
  }

  private TestEntry compiles(Node.Mapping keys) {
    if (!keys.flag("compiles", true, diagnostics)) {
      diagnostics.error(keys.place(), "'compiles' can only be true");
    }
    return new TestEntry.Compiles(name(keys).orElse("compiles"), marking(keys));
  }

  private void files(Group group, Predicate<Path> hides, Rules rules, Node.Mapping keys) {
    List<TestFile> files = new DescriptorFiles(paths, diagnostics).read(keys);
    Rules own = rulesOf(keys, rules);
    Marking each = marking(keys).dividedBy(Math.max(1, files.size()));
    for (TestFile file : files) {
      TestEntry test =
          new TestEntry.Stored(
              file.name(),
              Folders.text(file.input()),
              file.answer().map(Folders::text),
              own,
              invocation(keys, file.answer().isPresent()),
              each.hiddenIf(hides.test(file.input()) || file.answer().filter(hides).isPresent()));
      drafts.add(group, keys.get("files").orElseThrow().place(), test, Optional.of(file));
    }
  }

  /**
   * A test that asks for files need not ask for an output too. Nor need one that asks for an exit
   * code, if no reference has one to give.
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

  private Marking marking(Node.Mapping keys) {
    return new Marking(
        keys.get("points").flatMap(node -> DescriptorGroups.points(node, diagnostics)),
        keys.get("hint").flatMap(node -> node.asText(diagnostics)));
  }

  private Optional<String> name(Node.Mapping keys) {
    return keys.get("name").flatMap(node -> DescriptorReader.name(node, diagnostics));
  }

  List<TestFile> files() {
    return drafts.files();
  }

  /** Call once, after every list has been added. */
  List<TestGroup> groups() {
    return drafts.groups(this::faultOf);
  }

  private Optional<String> faultOf(TestEntry test) {
    if (test instanceof TestEntry.OwnTests own && own.mutants() > 0 && junit.sources().isEmpty()) {
      return Optional.of(
          "'bugs: mutants' needs a 'junit' entry, whose tests show which mutants are wrong");
    }
    if (!(test instanceof TestEntry.OfInputs inputs)) {
      return Optional.empty();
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
        .flatMap(pattern -> RegexChecker.fault(pattern).stream())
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
