package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.problem.Group;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.problem.format.files.TestFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Collects a descriptor's tests as they are read, and then sorts them into groups and makes their
 * names unique.
 */
final class TestDrafts {
  private record Draft(Group group, Place place, TestEntry test, Optional<TestFile> file) {
    /** Whether it is a test of an earlier group, used again. */
    boolean repeats(Draft earlier) {
      return !group.equals(earlier.group)
          && origin().isPresent()
          && origin().equals(earlier.origin());
    }

    private Optional<String> origin() {
      if (test instanceof TestEntry.Edges) {
        return Optional.of("edges");
      }
      return test instanceof TestEntry.Produced produced
          ? Optional.of(produced.call().toString())
          : test instanceof TestEntry.Generated series
              ? Optional.of(series.count() + " from " + series.seed())
              : file.map(TestFile::toString);
    }
  }

  private final Diagnostics diagnostics;
  private final List<Draft> drafts = new ArrayList<>();

  TestDrafts(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  void add(Group group, Place place, TestEntry test, Optional<TestFile> file) {
    drafts.add(new Draft(group, place, test, file));
  }

  /** The name for a test that states none. */
  String nextName() {
    return "test-" + (drafts.size() + 1);
  }

  List<TestFile> files() {
    return drafts.stream().flatMap(draft -> draft.file().stream()).toList();
  }

  /** Call once, after every test has been added. Only the first fault of each entry is reported. */
  List<TestGroup> groups(Function<TestEntry, Optional<String>> faultOf) {
    Map<String, Set<Path>> inputsByName = new HashMap<>();
    for (TestFile file : files()) {
      inputsByName.computeIfAbsent(file.name(), name -> new HashSet<>()).add(file.input());
    }
    Map<Group, List<TestEntry>> groups = new LinkedHashMap<>();
    Map<String, Draft> taken = new HashMap<>();
    Set<Place> faulty = new HashSet<>();
    for (Draft draft : drafts) {
      TestEntry test =
          draft
              .file()
              .filter(file -> inputsByName.getOrDefault(file.name(), Set.of()).size() > 1)
              .map(file -> namedByFolder(draft, file))
              .orElse(draft.test());
      if (test instanceof TestEntry.OfInputs inputs
          && Optional.ofNullable(taken.get(test.names().get(0)))
              .filter(draft::repeats)
              .isPresent()) {
        test = inputs.inFolder(draft.group().name());
      }
      for (String name : test.names()) {
        Draft first = taken.putIfAbsent(name, draft);
        if (first != null) {
          diagnostics.error(
              draft.place(),
              "two tests are named '" + name + "'; the other is on line " + first.place().line());
          break;
        }
      }
      faultOf
          .apply(test)
          .filter(fault -> faulty.add(draft.place()))
          .ifPresent(fault -> diagnostics.error(draft.place(), fault));
      groups.computeIfAbsent(draft.group(), group -> new ArrayList<>()).add(test);
    }
    return groups.entrySet().stream()
        .map(group -> new TestGroup(group.getKey(), group.getValue()))
        .toList();
  }

  /** Tells small/1.in from large/1.in. */
  private static TestEntry namedByFolder(Draft draft, TestFile file) {
    return ((TestEntry.Stored) draft.test())
        .named(
            Folders.name(Folders.parent(file.input().toAbsolutePath()))
                + "/"
                + Folders.stem(file.input()));
  }
}
