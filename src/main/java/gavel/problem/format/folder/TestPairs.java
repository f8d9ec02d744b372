package gavel.problem.format.folder;

import gavel.base.Diagnostics;
import gavel.base.NaturalOrder;
import gavel.base.Place;
import gavel.problem.format.files.NamedPath;
import gavel.problem.format.files.TestFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Pairs inputs with answers by their names. An unclear pairing is an error. */
public final class TestPairs {
  /** Enough to tell that a folder holds tests, without searching all of a large one. */
  private static final int NEAR_THE_TOP = 4;

  private final List<TestName> names;

  TestPairs(List<TestName> names) {
    this.names = names;
  }

  static TestPairs near(Path folder) {
    return of(NamedPath.under(folder, NEAR_THE_TOP, name -> true));
  }

  public static TestPairs of(List<NamedPath> files) {
    Set<String> paths = files.stream().map(NamedPath::name).collect(Collectors.toSet());
    return new TestPairs(
        files.stream().flatMap(file -> TestName.of(file, paths).stream()).toList());
  }

  boolean hasInputs() {
    return names.stream().anyMatch(TestName::isInput);
  }

  /** The files of each test, in natural order. */
  Collection<List<TestName>> byTest() {
    return names.stream()
        .collect(
            Collectors.groupingBy(
                name -> name.key().toLowerCase(Locale.ROOT),
                () -> new TreeMap<>(NaturalOrder::compare),
                Collectors.toList()))
        .values();
  }

  static boolean isWhole(List<TestName> test) {
    return test.stream().anyMatch(TestName::isInput) && !test.stream().allMatch(TestName::isInput);
  }

  /** The inputs that have an answer. */
  public List<Path> answeredInputs() {
    return byTest().stream()
        .filter(TestPairs::isWhole)
        .flatMap(List::stream)
        .filter(TestName::isInput)
        .map(TestName::file)
        .toList();
  }

  List<TestFile> read(Place place, Diagnostics diagnostics) {
    List<TestFile> tests = new ArrayList<>();
    for (List<TestName> alike : byTest()) {
      List<TestName> inputs = alike.stream().filter(TestName::isInput).toList();
      List<TestName> answers = alike.stream().filter(name -> !name.isInput()).toList();
      if (inputs.isEmpty()) {
        diagnostics.error(
            place,
            "'" + answers.get(0).path() + "' looks like an answer, but no input is named like it");
      } else if (inputs.size() > 1 || answers.size() > 1) {
        diagnostics.error(
            place,
            "it is not clear how "
                + alike.stream().map(TestName::path).collect(Collectors.joining(", "))
                + " pair up; keep one input and one answer, or name them with 'files' and 'answers' in a problem.yaml");
      } else {
        tests.add(
            new TestFile(
                inputs.get(0).key().isEmpty() ? "test" : inputs.get(0).key(),
                inputs.get(0).file(),
                answers.stream().findFirst().map(TestName::file)));
      }
    }
    return tests;
  }
}
