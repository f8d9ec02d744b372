package gavel.format.descriptor;

import gavel.core.Diagnostics;
import gavel.core.Place;
import gavel.format.files.TestFile;
import gavel.problem.Checking;
import gavel.problem.Group;
import gavel.problem.Rules;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.store.Data;
import gavel.store.Folders;
import gavel.yaml.Node;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the lists of tests in a descriptor, and gives each test a name of its own. */
final class DescriptorTests {
  static final List<String> INLINE_KEYS = List.of("name", "input", "answer");
  static final List<String> FILES_KEYS = List.of("files");
  static final List<String> GENERATED_KEYS = List.of("name", "count", "seed");
  private static final int MOST_GENERATED = 10_000;
  private static final Pattern FOLDER_AND_GLOB =
      Pattern.compile("((?:[^*?\\[{/]*/)*)(.*)", Pattern.DOTALL);

  private record Draft(Group group, Place place, TestEntry test, Optional<TestFile> file) {}

  private final Node.Mapping descriptor;
  private final Rules rules;
  private final DescriptorPaths paths;
  private final Diagnostics diagnostics;
  private final List<Draft> drafts = new ArrayList<>();

  DescriptorTests(
      Node.Mapping descriptor, Rules rules, DescriptorPaths paths, Diagnostics diagnostics) {
    this.descriptor = descriptor;
    this.rules = rules;
    this.paths = paths;
    this.diagnostics = diagnostics;
  }

  void add(Group group, Node list) {
    if (list instanceof Node.Sequence sequence && sequence.items().isEmpty()) {
      diagnostics.error(list.place(), "there are no tests in this list");
    }
    for (Node item : list.asList(diagnostics)) {
      item.asMapping(diagnostics).ifPresent(keys -> entry(group, keys));
    }
  }

  private void entry(Group group, Node.Mapping keys) {
    if (keys.get("files").isPresent()) {
      files(group, keys.allowOnly(FILES_KEYS, diagnostics).get("files").orElseThrow());
    } else if (keys.get("count").isPresent() || keys.get("seed").isPresent()) {
      generated(group, keys.allowOnly(GENERATED_KEYS, diagnostics));
    } else if (keys.get("input").isPresent()) {
      inline(group, keys.allowOnly(INLINE_KEYS, diagnostics));
    } else {
      keys.allowOnly(
          Stream.of(INLINE_KEYS, FILES_KEYS, GENERATED_KEYS)
              .flatMap(List::stream)
              .distinct()
              .toList(),
          diagnostics);
      diagnostics.error(keys.place(), "a test needs 'input', 'files', or 'count' and 'seed'");
    }
  }

  private void inline(Group group, Node.Mapping keys) {
    String input = keys.get("input").flatMap(node -> node.asText(diagnostics)).orElse("");
    Optional<String> answer = keys.get("answer").map(node -> node.asText(diagnostics).orElse(""));
    boolean endsEitherWay =
        rules.checking() instanceof Checking.Exact
            && answer.filter(DescriptorTests::lacksLastLineBreak).isPresent();
    TestEntry test =
        new TestEntry.Stored(
            name(keys).orElse("test-" + (drafts.size() + 1)),
            wholeLines(input),
            answer.map(text -> endsEitherWay ? wholeLines(text) : Data.of(text).normalised()),
            endsEitherWay
                ? new Rules(new Checking.Exact(true), rules.interactor(), rules.validators())
                : rules);
    drafts.add(new Draft(group, keys.place(), test, Optional.empty()));
  }

  private static boolean lacksLastLineBreak(String text) {
    return !text.isEmpty() && !text.endsWith("\n");
  }

  private static Data wholeLines(String text) {
    return Data.of(lacksLastLineBreak(text) ? text + "\n" : text).normalised();
  }

  private void generated(Group group, Node.Mapping keys) {
    long count =
        keys.require("count", diagnostics).flatMap(node -> node.asLong(diagnostics)).orElse(1L);
    long seed =
        keys.require("seed", diagnostics).flatMap(node -> node.asLong(diagnostics)).orElse(0L);
    if (descriptor.get("generator").isEmpty() && descriptor.get("input").isEmpty()) {
      diagnostics.error(keys.place(), "generated tests need a 'generator' or an 'input' shape");
    }
    if (count < 1 || count > MOST_GENERATED) {
      diagnostics.error(
          keys.place(), "'count' must be from 1 to " + MOST_GENERATED + ", not " + count);
      return;
    }
    drafts.add(
        new Draft(
            group,
            keys.place(),
            new TestEntry.Generated(name(keys).orElse("seed" + seed), (int) count, seed),
            Optional.empty()));
  }

  private Optional<String> name(Node.Mapping keys) {
    return keys.get("name").flatMap(node -> DescriptorReader.name(node, diagnostics));
  }

  private void files(Group group, Node patterns) {
    List<String> typed = patterns.asTexts(diagnostics);
    if (typed.isEmpty()) {
      diagnostics.error(patterns.place(), "'files' needs a pattern, such as data/*.in");
    }
    for (String pattern : typed) {
      for (TestFile file : matches(pattern, patterns.place())) {
        file.check(paths.boundary(), patterns.place());
        drafts.add(
            new Draft(group, patterns.place(), file.stored(file.name(), rules), Optional.of(file)));
      }
    }
  }

  private List<TestFile> matches(String pattern, Place place) {
    Matcher parts = FOLDER_AND_GLOB.matcher(pattern.strip().replace('\\', '/'));
    Optional<Path> folder =
        parts.matches() ? paths.resolve(parts.group(1), pattern, place) : Optional.empty();
    if (folder.isEmpty()) {
      return List.of();
    }
    String glob = parts.group(2);
    try {
      // A glob's "**/" needs at least one folder, where people mean any number.
      PathMatcher matcher =
          FileSystems.getDefault().getPathMatcher("glob:" + glob.replace("**/", "{**/,}"));
      int depth = glob.contains("**") ? Integer.MAX_VALUE : glob.split("/", -1).length;
      List<TestFile> found =
          TestFile.find(
              folder.get(), depth, name -> name.equals(glob) || matcher.matches(Path.of(name)));
      if (found.isEmpty()) {
        diagnostics.error(place, "'" + pattern + "' matches no file");
      }
      return found;
    } catch (IllegalArgumentException e) {
      diagnostics.error(place, "'" + pattern + "' is not a pattern such as data/*.in");
      return List.of();
    }
  }

  List<TestFile> files() {
    return drafts.stream().flatMap(draft -> draft.file().stream()).toList();
  }

  /** Call once, after every list has been added. */
  List<TestGroup> groups() {
    Map<String, Long> uses =
        files().stream().collect(Collectors.groupingBy(TestFile::name, Collectors.counting()));
    Map<Group, List<TestEntry>> groups = new LinkedHashMap<>();
    Map<String, Place> taken = new HashMap<>();
    Set<Place> unanswered = new HashSet<>();
    for (Draft draft : drafts) {
      TestEntry test =
          draft
              .file()
              .filter(file -> uses.getOrDefault(file.name(), 0L) > 1)
              .map(this::namedByFolder)
              .orElse(draft.test());
      for (String name : test.names()) {
        Place first = taken.putIfAbsent(name, draft.place());
        if (first != null) {
          diagnostics.error(
              draft.place(),
              "two tests are named '" + name + "'; the other is on line " + first.line());
          break;
        }
      }
      if (lacksAnswer(test) && unanswered.add(draft.place())) {
        diagnostics.error(
            draft.place(),
            "test '"
                + test.names().get(0)
                + "' has no answer, and there is no 'reference' to supply one");
      }
      groups.computeIfAbsent(draft.group(), group -> new ArrayList<>()).add(test);
    }
    return groups.entrySet().stream()
        .map(group -> new TestGroup(group.getKey(), group.getValue()))
        .toList();
  }

  /** Tells small/1.in from large/1.in. */
  private TestEntry namedByFolder(TestFile file) {
    return file.stored(
        Folders.name(Folders.parent(file.input().toAbsolutePath()))
            + "/"
            + Folders.stem(file.input()),
        rules);
  }

  private boolean lacksAnswer(TestEntry test) {
    return descriptor.get("reference").isEmpty()
        && descriptor.get("interactor").isEmpty()
        && !(test instanceof TestEntry.Stored stored && stored.answer().isPresent());
  }
}
