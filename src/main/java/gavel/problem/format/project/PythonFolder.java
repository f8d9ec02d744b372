package gavel.problem.format.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.source.PytestSettings;
import gavel.source.SourceFile;
import gavel.source.handin.Litter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Tells a Python project's tests and their helpers from the code that they test. */
public final class PythonFolder {
  private static final int MOST_READ = 1 << 20;

  /** What pytest and unittest discover by default. */
  private static final List<String> TEST_NAMES = List.of("test*.py", "*_test.py", "*_tests.py");

  private static final List<String> PYTEST_NAMES = List.of("test_*.py", "*_test.py");
  private static final String HELPER_NAMES =
      "conftest\\.py|test_?(util|helper|data|case)s?\\.py|.*_test_data\\.py";
  private static final Pattern UNITTEST = Pattern.compile("unittest|TestCase");
  private static final Pattern TEST =
      Pattern.compile("(?m)^\\s*(async +)?def +test|^class +\\w+\\(.*Test");
  private static final Pattern FRAMEWORK =
      Pattern.compile("(?m)^(import|from) +(pytest|unittest|gradescope_utils)\\b");
  private static final Pattern RUNNER =
      Pattern.compile("(?m)^class +\\w+\\((unittest\\.)?(\\w+\\.)?(Text)?Test(Runner|Result)\\)");
  private static final Pattern NEEDS_PYTEST =
      Pattern.compile(
          "(?m)^((import|from) +pytest\\b|(async +)?def +test|class +Test\\w*(\\((object)?\\))?:)");
  private static final Pattern FOLDER_OF_TESTS =
      Pattern.compile(
          "(?i)((unit|public|private|hidden|secret|visible|staff)[_-]?)?tests?([_-]?(public|private|hidden|secret|visible|data|cases|files|utils))?"
              + "|hidden|secret|fixtures");

  /** A class's work may have been put into the project's folder. */
  private static final Pattern OTHERS_WORK =
      Pattern.compile("(?is)(submissions?|solutions?|grades|build|dist)/.*");

  private PythonFolder() {}

  /** The Python files in and below a folder, in order of name. */
  public static List<Path> codeIn(Path folder) {
    return filesIn(folder).filter(PythonFolder::isPython).toList();
  }

  /**
   * The files of tests in and below a folder, going by pytest's settings in a project's {@code
   * top}.
   */
  public static List<Path> testsIn(Path folder, Path top) {
    PytestSettings settings = settingsIn(top);
    List<String> names = settings.testFiles();
    List<Path> places =
        settings.testPaths().stream()
            .map(top::resolve)
            .map(Path::normalize)
            .filter(Files::exists)
            .toList();
    return filesIn(folder)
        .filter(
            file ->
                places.isEmpty()
                    || !folder.equals(top)
                    || places.stream().anyMatch(file.normalize()::startsWith))
        .filter(
            file ->
                (names.isEmpty() ? isATest(file) : isPython(file) && isNamed(file, names))
                    || isNamed(file, settings.doctestFiles()))
        .toList();
  }

  public static PytestSettings settingsIn(Path folder) {
    return PytestSettings.among(
        Folders.list(folder).stream()
            .filter(Files::isRegularFile)
            .map(file -> new SourceFile(Folders.name(file), Data.of(file)))
            .toList());
  }

  /** The code in a project that is the teacher's, although it holds no test. */
  public static List<Path> helpersIn(Path top) {
    List<Path> code = codeIn(top);
    List<Path> runners =
        code.stream()
            .filter(file -> !Folders.parent(file).equals(top) && holds(file, RUNNER))
            .map(Folders::parent)
            .toList();
    return code.stream()
        .filter(file -> !isATest(file))
        .filter(
            file ->
                runners.stream().anyMatch(file::startsWith)
                    || Stream.iterate(
                            Folders.parent(file), folder -> !folder.equals(top), Folders::parent)
                        .anyMatch(PythonFolder::isNamedForTests))
        .toList();
  }

  public static boolean isPython(Path file) {
    return Folders.extension(file).equals("py");
  }

  /**
   * Tests may be inherited or generated, so the framework is asked about each file that pytest
   * would collect.
   */
  public static boolean isATest(Path file) {
    return isNamed(file, TEST_NAMES)
        && (holds(file, TEST)
            || (isNamed(file, PYTEST_NAMES) && !Folders.name(file).matches(HELPER_NAMES)));
  }

  /** Whether a file beside the tests is one of their helpers, and not what students write. */
  public static boolean servesTests(Path file) {
    String name = Folders.name(file);
    return name.matches(HELPER_NAMES)
        || (name.equals("__init__.py") && file.toFile().length() == 0)
        || (name.matches("(?i).*(test|helper|util|fixture).*") && holds(file, FRAMEWORK))
        || (name.matches("(checks|asserts|assertions|grader|grading)\\.py")
            && holds(file, Pattern.compile("(?i)assert")));
  }

  /** Whether every file in such a folder is the teacher's. */
  public static boolean isNamedForTests(Path folder) {
    return FOLDER_OF_TESTS.matcher(Folders.name(folder)).matches();
  }

  /** Whether unittest alone would miss some of the file's tests. */
  public static boolean needsPytest(Path file) {
    return !isPython(file) || holds(file, NEEDS_PYTEST) || !holds(file, UNITTEST);
  }

  private static Stream<Path> filesIn(Path folder) {
    return Litter.walk(folder).stream()
        .filter(name -> !OTHERS_WORK.matcher(name).matches())
        .sorted()
        .map(folder::resolve)
        .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS));
  }

  private static boolean isNamed(Path file, List<String> patterns) {
    return patterns.stream()
        .anyMatch(
            pattern ->
                FilenameUtils.wildcardMatch(Folders.name(file), FilenameUtils.getName(pattern)));
  }

  private static boolean holds(Path file, Pattern pattern) {
    return pattern.matcher(new String(Data.of(file).inUtf8().head(MOST_READ), UTF_8)).find();
  }
}
