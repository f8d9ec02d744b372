package gavel.problem.format.folder;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.HiddenFolders;
import gavel.problem.format.files.NamedPath;
import gavel.problem.format.files.TestFile;
import gavel.source.Languages;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds every test in a plain folder. One that cannot be used is an error, so none is dropped. */
record FolderTests(Path folder, Place place, Languages languages, Diagnostics diagnostics) {
  private static final List<String> USUAL_PLACES = List.of("", "test", "tests");
  private static final Pattern FOLDER_OF_TESTS = Pattern.compile("(?i)tests?|samples?");
  private static final Pattern UNREAD_ENDING =
      Pattern.compile("(?i)\\.(gz|xz|bz2|zst|csv|tsv|json|xml|bin)$");
  private static final String DESCRIBE =
      "name the tests with 'files' and 'answers' in a problem.yaml";

  /** The NAME.in files in the folder itself, else in test/, where online-judge-tools saves them. */
  static List<TestFile> usual(Path folder) {
    return USUAL_PLACES.stream()
        .map(folder::resolve)
        .filter(place -> place.equals(folder) || !Files.isSymbolicLink(place))
        .map(place -> TestFile.find(place, 1, name -> name.endsWith(".in")))
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  List<TestFile> read() {
    List<NamedPath> files = NamedPath.under(folder, Integer.MAX_VALUE, name -> true);
    refuseLinkedFolders(folder, new Boundary(folder, diagnostics));
    refuseUnreadKinds(files);
    refuseDotFolders();
    List<TestFile> tests = pairUp(files);
    if (diagnostics.errors().isEmpty()) {
      refuseLeftovers(files, tests);
    }
    return tests;
  }

  private List<TestFile> pairUp(List<NamedPath> files) {
    List<TestFile> usual = usual(folder);
    if (usual.stream().noneMatch(test -> test.answer().isPresent())) {
      return TestPairs.of(files).read(place, diagnostics);
    }
    // An answer, or a program's own output, has the name of its input.
    Set<Path> taken =
        usual.stream().map(test -> withoutExtension(test.input())).collect(Collectors.toSet());
    List<TestName> further = new ArrayList<>();
    TestPairs.of(
            files.stream().filter(file -> !taken.contains(withoutExtension(file.path()))).toList())
        .byTest()
        .stream()
        .filter(this::isFurtherTest)
        .forEach(further::addAll);
    return Stream.concat(usual.stream(), new TestPairs(further).read(place, diagnostics).stream())
        .toList();
  }

  /**
   * Pairing knows only some words and extensions. This catches what it has missed: files that are
   * numbered like the tests beside them, but belong to no test and to no program.
   */
  private void refuseLeftovers(List<NamedPath> files, List<TestFile> tests) {
    List<Path> testFiles = tests.stream().flatMap(TestFile::files).toList();
    Set<Path> used =
        testFiles.stream().map(FolderTests::withoutExtension).collect(Collectors.toSet());
    Set<Path> patterns = used.stream().map(FolderTests::withoutNumbers).collect(Collectors.toSet());
    Set<Path> foldersWithOutFiles =
        testFiles.stream()
            .filter(FolderTests::isOutFile)
            .map(Folders::parent)
            .collect(Collectors.toSet());
    Map<Path, List<NamedPath>> byStem = new LinkedHashMap<>();
    files.forEach(
        file ->
            byStem
                .computeIfAbsent(withoutExtension(file.path()), stem -> new ArrayList<>())
                .add(file));
    byStem.keySet().removeAll(used);
    byStem
        .values()
        .removeIf(
            alike -> alike.stream().anyMatch(file -> languages.forFile(file.name()).isPresent()));
    for (List<NamedPath> alike : byStem.values()) {
      NamedPath first = alike.get(0);
      boolean hasRole = !TestPairs.of(alike).byTest().isEmpty();
      if (patterns.contains(withoutNumbers(withoutExtension(first.path())))
          && (hasRole || alike.size() > 1)) {
        diagnostics.error(
            place,
            "'%s' is named like a test, but is not part of one; name its input and answer like the other tests, or move it away"
                .formatted(first.name()));
      } else if (hasRole
          && isOutFile(first.path())
          && foldersWithOutFiles.contains(Folders.parent(first.path()))) {
        diagnostics.warning(
            place, "'" + first.name() + "' is taken for a scratch file, as it has no input");
      }
    }
  }

  private static boolean isOutFile(Path file) {
    return Folders.extension(file).equals("out");
  }

  private static Path withoutNumbers(Path file) {
    return file.resolveSibling(Folders.name(file).replaceAll("\\d+", "0"));
  }

  private static Path withoutExtension(Path file) {
    return file.resolveSibling(Folders.stem(file));
  }

  /**
   * A folder with NAME.in files is often a working folder too, with scratch files and other work in
   * it. So other files count as tests only if they clearly are.
   */
  private boolean isFurtherTest(List<TestName> files) {
    TestName first = files.get(0);
    String top = first.path().split("/", 2)[0];
    if (isFolderOfTests(top)) {
      return TestPairs.isWhole(files)
          || files.stream()
              .anyMatch(file -> file.isInput() || Folders.extension(file.file()).equals("ans"));
    }
    boolean atTheTop = top.equals(first.path());
    if (!TestPairs.isWhole(files)) {
      return atTheTop
          && files.stream().anyMatch(file -> Folders.extension(file.file()).equals("ans"));
    }
    if (!atTheTop) {
      diagnostics.error(
          place,
          "'"
              + top
              + "' holds further tests, which may or may not be this problem's; move them into tests/, or "
              + DESCRIBE);
    } else if (first.key().isEmpty()) {
      diagnostics.warning(
          place,
          "'" + first.path() + "' is taken for a scratch file; to make it a test, name it NAME.in");
    }
    return atTheTop && !first.key().isEmpty();
  }

  /** Such as 1.in.gz with 1.ans.gz, or secret.zip. */
  private void refuseUnreadKinds(List<NamedPath> files) {
    List<NamedPath> renamed =
        files.stream()
            .filter(file -> UNREAD_ENDING.matcher(file.name()).find())
            .map(
                file ->
                    new NamedPath(UNREAD_ENDING.matcher(file.name()).replaceFirst(""), file.path()))
            .toList();
    List<Path> inputs = TestPairs.of(renamed).answeredInputs();
    if (!inputs.isEmpty()) {
      diagnostics.error(
          place,
          "'%s' looks like a test, but not one of plain text; unpack it if it is compressed, or %s"
              .formatted(folder.relativize(inputs.get(0)), DESCRIBE));
    }
    files.stream()
        .filter(
            file ->
                Folders.extension(file.path()).equals("zip")
                    && HiddenFolders.meansHiddenTests(Folders.stem(file.path()))
                    && !Files.isDirectory(withoutExtension(file.path())))
        .forEach(
            zip ->
                diagnostics.error(
                    place,
                    "'" + zip.name() + "' may hold tests; unpack it into a folder of that name"));
  }

  /** Names that start with a dot are passed over, but these are a natural place to keep tests. */
  private void refuseDotFolders() {
    Stream.of(".secret", ".hidden", ".tests")
        .filter(name -> TestPairs.near(folder.resolve(name)).hasInputs())
        .forEach(
            name ->
                diagnostics.error(place, "'" + name + "' holds tests; rename it without the dot"));
  }

  /** No link to a folder is followed. What lies inside the problem is found by its own path. */
  private void refuseLinkedFolders(Path parent, Boundary boundary) {
    for (Path entry : Folders.list(parent)) {
      if (!Files.isSymbolicLink(entry)) {
        refuseLinkedFolders(entry, boundary);
      } else if (!boundary.holds(entry)
          && (isFolderOfTests(Folders.name(entry)) || TestPairs.near(entry).hasInputs())) {
        diagnostics.error(
            place,
            "'"
                + folder.relativize(entry)
                + "' is a link that leads out of the problem; put its tests in its place");
      }
    }
  }

  private static boolean isFolderOfTests(String name) {
    return FOLDER_OF_TESTS.matcher(name).matches() || HiddenFolders.meansHiddenTests(name);
  }
}
