package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.yaml.Node;
import gavel.problem.format.files.NamedPath;
import gavel.problem.format.files.TestFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** Finds the tests of a {@code files} entry, and their answers. */
record DescriptorFiles(DescriptorPaths paths, Diagnostics diagnostics) {
  List<TestFile> read(Node.Mapping keys) {
    Node patterns = keys.get("files").orElseThrow();
    List<String> typed = patterns.asTexts(diagnostics);
    if (typed.isEmpty()) {
      diagnostics.error(patterns.place(), "'files' needs a pattern, such as data/*.in");
    }
    Optional<Node> answers = keys.get("answers");
    List<TestFile> found = new ArrayList<>();
    Place place = patterns.place();
    for (Glob glob : typed.stream().map(Glob::of).toList()) {
      found.addAll(
          answers.isPresent()
              ? paired(glob, place, answers.get())
              : besideTheirAnswers(glob, place));
    }
    found.forEach(file -> file.check(paths.boundary(), place));
    return found;
  }

  private List<TestFile> besideTheirAnswers(Glob glob, Place place) {
    Optional<List<TestFile>> found =
        paths
            .resolve(glob.prefix(), glob.typed(), place)
            .flatMap(
                folder ->
                    glob.matcher(place, diagnostics)
                        .map(matcher -> TestFile.find(folder, glob.depth(), matcher)));
    if (found.filter(List::isEmpty).isPresent()) {
      diagnostics.error(place, "'" + glob.typed() + "' matches no file");
    }
    return found.orElse(List.of());
  }

  /** Pairs each input with the answer in which the stars match the same text. */
  private List<TestFile> paired(Glob inputs, Place place, Node node) {
    Optional<Glob> pattern = node.asText(diagnostics).map(Glob::of);
    Map<List<String>, Path> answers = new HashMap<>();
    pattern.ifPresent(
        glob ->
            paths
                .files(glob.typed(), node.place())
                .forEach(file -> answers.put(glob.starsIn(file.name()), file.path())));
    List<TestFile> tests = new ArrayList<>();
    for (NamedPath input : paths.files(inputs.typed(), place)) {
      Optional<Path> answer = Optional.ofNullable(answers.get(inputs.starsIn(input.name())));
      // "*.txt" matches the answers "*.out.txt" too.
      if (answers.containsValue(input.path()) && !answer.equals(Optional.of(input.path()))) {
        continue;
      }
      if (!answers.isEmpty() && answer.filter(file -> !file.equals(input.path())).isEmpty()) {
        diagnostics.error(
            node.place(),
            "'"
                + input.name()
                + "' has no answer among '"
                + pattern.orElseThrow().typed()
                + "'; the two are paired by what * matches");
      }
      tests.add(
          new TestFile(
              FilenameUtils.removeExtension(input.name()),
              input.path(),
              answer.or(() -> Optional.of(input.path()))));
    }
    return tests;
  }
}
