package gavel.format.folder;

import gavel.core.Diagnostics;
import gavel.core.NaturalOrder;
import gavel.core.Place;
import gavel.format.files.NamedPath;
import gavel.format.files.TestFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Pairs inputs with answers as sites ship them. What is not clear is an error. */
record TestPairs(List<TestName> names) {
  private static final int DEEPEST = 4;

  static TestPairs in(Path folder) {
    List<NamedPath> files = NamedPath.under(folder, DEEPEST, name -> true);
    Set<String> paths = files.stream().map(NamedPath::name).collect(Collectors.toSet());
    return new TestPairs(
        files.stream().flatMap(file -> TestName.of(file, paths).stream()).toList());
  }

  boolean hasInputs() {
    return names.stream().anyMatch(TestName::isInput);
  }

  List<TestFile> read(Place place, Diagnostics diagnostics) {
    Map<String, List<TestName>> byKey =
        names.stream()
            .collect(
                Collectors.groupingBy(
                    name -> name.key().toLowerCase(Locale.ROOT),
                    () -> new TreeMap<>(NaturalOrder::compare),
                    Collectors.toList()));
    List<TestFile> tests = new ArrayList<>();
    for (List<TestName> alike : byKey.values()) {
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
