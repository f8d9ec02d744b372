package gavel.judge;

import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.judge.kind.PreparedTest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds tests that appear in several groups, so that each runs only once. */
final class DuplicateTests {
  /** Inputs that start differently need not be read to their ends. */
  private static final int TELLING_START = 256;

  private final Map<String, List<PreparedTest>> byName = new HashMap<>();

  DuplicateTests(List<PreparedTest> tests) {
    if (spansGroups(tests)) {
      alike(
              tests.stream().filter(test -> test.check().startsTheProgram()),
              test -> Key.of(Data.of(test.input().head(TELLING_START))))
          .flatMap(similar -> alike(similar.stream(), test -> test.key().get()))
          .forEach(same -> same.forEach(test -> byName.put(test.name(), same)));
    }
  }

  private static Stream<List<PreparedTest>> alike(
      Stream<PreparedTest> tests, Function<PreparedTest, Key> key) {
    return tests.collect(Collectors.groupingBy(key)).values().stream()
        .filter(DuplicateTests::spansGroups);
  }

  private static boolean spansGroups(List<PreparedTest> tests) {
    return tests.stream().map(test -> test.group().name()).distinct().count() > 1;
  }

  /** The test and its duplicates, in order. */
  List<PreparedTest> of(PreparedTest test) {
    return byName.getOrDefault(test.name(), List.of(test));
  }
}
