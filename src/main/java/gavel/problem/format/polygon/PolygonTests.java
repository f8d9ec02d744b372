package gavel.problem.format.polygon;

import gavel.base.BadInputException;
import gavel.base.store.Folders;
import gavel.base.store.Key;
import gavel.base.yaml.Node;
import gavel.problem.GeneratorCall;
import gavel.problem.Invocation;
import gavel.problem.Marking;
import gavel.problem.Rules;
import gavel.problem.TestEntry;
import gavel.problem.format.files.TestFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads the tests of a test set. A full package holds them all; a standard one has commands for
 * some.
 */
record PolygonTests(
    XmlElement problem, XmlElement testset, String prefix, Rules rules, PolygonFiles files) {
  /** {@code stored} is empty for a test that must be generated. */
  record Listed(XmlElement element, TestEntry entry, Optional<TestFile> stored) {
    boolean isSample() {
      return element.attribute("sample").equals("true");
    }

    boolean hasAnswer() {
      return stored.flatMap(TestFile::answer).isPresent();
    }

    /** Equal for two tests that have the same input. */
    Key inputKey() {
      return stored
          .map(file -> Key.of(Folders.text(file.input())))
          .orElseGet(() -> Key.of(element.attribute("cmd"), element.attribute("from-file")));
    }
  }

  List<Listed> read() {
    List<XmlElement> tests = testset.all("tests/test");
    refuseUnlisted(tests.size());
    return IntStream.range(0, tests.size())
        .boxed()
        .flatMap(i -> test(tests.get(i), i + 1).stream())
        .toList();
  }

  private void refuseUnlisted(int listed) {
    Optional<String> count =
        testset.first("test-count").map(any -> testset.value("test-count").text());
    if (count.isPresent() && !count.get().equals(Integer.toString(listed))) {
      files.error(
          testset.first("test-count").orElseThrow(),
          "<test-count> is " + count.get() + ", but <tests> lists " + listed);
    }
    String next = numbered("input-path-pattern", listed + 1);
    if (files.optional(next).isPresent()) {
      files.error(testset, "'" + next + "' is a test that <tests> does not list");
    }
  }

  private Optional<Listed> test(XmlElement test, int number) {
    boolean isSample = test.attribute("sample").equals("true");
    String path = numbered("input-path-pattern", number);
    String name = prefix + (isSample ? "sample-" : "") + String.format(Locale.ROOT, "%02d", number);
    Optional<Path> answer = files.optional(numbered("answer-path-pattern", number));
    List<String> arguments = new ArrayList<>(List.of("--testset", testset.attribute("name")));
    if (!test.attribute("group").isEmpty()) {
      arguments.addAll(List.of("--group", test.attribute("group")));
    }
    Rules own = rules.forSubtask(Optional.empty(), arguments);
    Marking marking = new Marking(Optional.empty(), Optional.empty(), !isSample);
    if (files.optional(path).isEmpty() && !test.attribute("cmd").isEmpty()) {
      return call(test)
          .map(
              call ->
                  new Listed(
                      test,
                      new TestEntry.Produced(name, call, answer.map(Folders::text), own, marking),
                      Optional.empty()));
    }
    return files
        .needed(path, test.place())
        .map(input -> new TestFile(name, input, answer))
        .map(
            file ->
                new Listed(test, file.stored(own, Invocation.PLAIN, marking), Optional.of(file)));
  }

  private String numbered(String key, int number) {
    Node.Scalar pattern = testset.value(key);
    if (!pattern.text().matches("[^%]*%(0[1-9])?d[^%]*")) {
      throw new BadInputException(
          pattern.place(), "expected a pattern such as tests/%02d, not '" + pattern.text() + "'");
    }
    return String.format(Locale.ROOT, pattern.text(), number);
  }

  private Optional<GeneratorCall> call(XmlElement test) {
    List<String> words = List.of(StringUtils.split(test.attribute("cmd")));
    Predicate<XmlElement> isCalled =
        source -> FilenameUtils.getBaseName(source.attribute("path")).equals(words.get(0));
    Optional<XmlElement> generator =
        problem.all("files/executables/executable").stream()
            .filter(program -> program.all("source").stream().anyMatch(isCalled))
            .findFirst();
    Optional<String> file =
        Optional.of(test.attribute("from-file")).filter(name -> !name.isEmpty());
    if (generator.isEmpty()) {
      files.error(test, "'" + words.get(0) + "' is none of the package's executables");
    }
    if (file.filter(name -> !name.matches("\\w[\\w.-]*")).isPresent()) {
      files.error(test, "'" + file.get() + "' is not the name of a file");
    }
    return generator
        .flatMap(files::runnable)
        .map(program -> new GeneratorCall(program, words.subList(1, words.size()), file));
  }
}
