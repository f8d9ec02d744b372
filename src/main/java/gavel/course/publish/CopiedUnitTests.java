package gavel.course.publish;

import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.problem.format.descriptor.DescriptorLayout;
import gavel.problem.format.files.HiddenFolders;
import gavel.problem.format.project.PythonFolder;
import gavel.source.SourceFile;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Copies the files that visible unit tests get, and rewrites their entries. */
final class CopiedUnitTests {
  private final DescriptorLayout layout;
  private final CopiedFiles files;

  /** By real path. */
  private final NavigableMap<Path, Data> kept = new TreeMap<>();

  private final List<Node.Scalar> typedPaths;
  private final String allCode;
  private final String keptCode;
  private int entries;

  /** {@code visible} are the entries of which some test is left. */
  CopiedUnitTests(
      PreparedProblem prepared,
      DescriptorLayout layout,
      List<Node.Mapping> visible,
      CopiedFiles files,
      Secrets secrets) {
    this.layout = layout;
    this.files = files;
    typedPaths = visible.stream().flatMap(entry -> layout.pathsOf(entry).stream()).toList();
    typedPaths.stream().map(layout::startOf).forEach(secrets::showFoldersAround);
    Map<Path, Optional<Data>> all = prepared.testFilesForStudents();
    all.forEach(
        (path, content) ->
            content.filter(any -> !secrets.holds(path)).ifPresent(data -> kept.put(path, data)));
    allCode = joined(all.keySet().stream().filter(CopiedUnitTests::isCode).map(Data::of));
    keptCode = joined(kept.keySet().stream().filter(CopiedUnitTests::isCode).map(kept::get));
    kept.keySet()
        .removeIf(
            path ->
                !isCode(path)
                    && layout.paths().hides(path)
                    && !keptCode.contains(Folders.name(path)));
    all.keySet().forEach(path -> secrets.add(Data.of(path)));
    kept.forEach(
        (path, content) -> {
          secrets.show(content);
          files.add(layout.placeOf(path), content);
        });
  }

  private static boolean isCode(Path file) {
    return Folders.extension(file).matches("java|py");
  }

  private static String joined(Stream<Data> code) {
    return code.map(data -> data.asSavedFile().text()).collect(Collectors.joining("\n"));
  }

  /** The paths in the copy of the files that are no code. */
  List<String> dataFiles() {
    return kept.keySet().stream().filter(path -> !isCode(path)).map(layout::placeOf).toList();
  }

  /** Points and hints are stated anew for each method, so that no hidden one is named. */
  Map<String, Object> entry(Node.Mapping typed, List<VisibleTests.Share> shares) {
    Map<String, Object> entry = YamlText.keysOf(typed);
    entry.keySet().removeAll(Set.of("points", "hint", "given"));
    List<String> paths =
        new ArrayList<>(
            layout.pathsOf(typed).stream().filter(this::holdsTests).map(layout::moved).toList());
    if (entries++ == 0) {
      paths.addAll(helpersOfHiddenEntries());
    }
    entry.put(layout.kindOf(typed).orElseThrow(), paths);
    Map<String, BigDecimal> points = new LinkedHashMap<>();
    Map<String, String> hints = new LinkedHashMap<>();
    for (VisibleTests.Share share : shares) {
      PreparedTest first = share.tests().get(0);
      share.points().ifPresent(own -> points.put(methodOf(first.name()), own));
      first.hint().ifPresent(hint -> hints.put(methodOf(first.name()), hint));
    }
    entry.put("points", points);
    entry.put("hint", hints);
    entry.put(
        "given",
        CopiedInputs.stored(files, "cases/unit-" + entries + ".given", givenToVisibleTests(typed)));
    entry.values().removeIf(Map.of()::equals);
    return entry;
  }

  /** A test's name without its case and its display name. */
  static String methodOf(String test) {
    return test.replaceFirst("(?s)(\\[|: ).*", "");
  }

  private boolean holdsTests(Node.Scalar typed) {
    boolean isFolder = layout.paths().folder(typed).isPresent();
    return kept.keySet().stream()
        .filter(layout.covering(typed))
        .anyMatch(
            file ->
                isCode(file)
                    && (!isFolder || !PythonFolder.isPython(file) || PythonFolder.isATest(file)));
  }

  /** Java's tests are compiled together, so a visible one may use a class of any entry. */
  private List<String> helpersOfHiddenEntries() {
    Predicate<Path> isCovered =
        typedPaths.stream().map(layout::covering).reduce(any -> false, Predicate::or);
    return kept.keySet().stream()
        .filter(file -> Folders.extension(file).equals("java") && !isCovered.test(file))
        .map(layout::placeOf)
        .toList();
  }

  /** A file that no test names stays, as the student's code may open it. */
  private List<SourceFile> givenToVisibleTests(Node.Mapping typed) {
    return layout.given(typed).stream()
        .filter(
            file -> {
              String name = file.simpleName();
              Pattern stem =
                  Pattern.compile(
                      "[\"'/]" + Pattern.quote(FilenameUtils.getBaseName(name)) + "[\"']");
              Predicate<String> isNamedIn =
                  code -> code.contains(name) || stem.matcher(code).find();
              return isNamedIn.test(keptCode)
                  || !(isNamedIn.test(allCode) || HiddenFolders.hasHidingWord(file.name()));
            })
        .toList();
  }
}
