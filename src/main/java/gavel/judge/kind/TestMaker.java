package gavel.judge.kind;

import gavel.base.store.Data;
import gavel.problem.Group;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.run.Cores;
import gavel.source.BuildInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Supplier;

/** Makes the tests of one kind for one problem. Safe to call from several threads. */
public interface TestMaker {
  boolean takes(TestEntry entry);

  /** Returns the entry with the tests that turn out to exist when the reference is run. */
  default TestEntry discover(TestEntry entry, Group group) {
    return entry;
  }

  /** The tests that the reference fails. While there is one, no submission is graded. */
  default List<ReferenceFault> referenceFaults() {
    return List.of();
  }

  /** Whether the project's own code, which stands in for a reference, turns out to fail tests. */
  default boolean findsASkeleton() {
    return false;
  }

  /** What had to be guessed while the tests were discovered, for the problem's user. */
  default List<String> remarks() {
    return List.of();
  }

  /**
   * Every file that its tests get, by its real path: with its content for students, or with none if
   * only hidden tests need it.
   */
  default Map<Path, Optional<Data>> filesForStudents() {
    return Map.of();
  }

  /** The solutions that the problem's author made wrong on purpose, by their paths. */
  default Map<Path, BuildInput> faultyVersions() {
    return Map.of();
  }

  /** A supplier may run the reference, so the caller calls them side by side, each in its turn. */
  List<Supplier<PreparedTest>> make(TestEntry entry, Group group);

  /** Ends any processes that its tests have left waiting. */
  default void close() {}

  /** The tests of the entries that are {@code wanted}, in the problem's order. */
  static List<PreparedTest> tests(
      Problem problem, List<TestMaker> makers, Cores cores, BiPredicate<Group, TestEntry> wanted) {
    List<Supplier<PreparedTest>> tests = new ArrayList<>();
    for (TestGroup listed : problem.groups()) {
      listed.tests().stream()
          .filter(entry -> wanted.test(listed.group(), entry))
          .forEach(entry -> tests.addAll(of(entry, makers).make(entry, listed.group())));
    }
    return cores.map(tests, problem.limits().usual(), Supplier::get);
  }

  static TestMaker of(TestEntry entry, List<TestMaker> makers) {
    return makers.stream().filter(maker -> maker.takes(entry)).findFirst().orElseThrow();
  }
}
