package gavel.problem.format.project;

import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.source.handin.Litter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a Python project's tests from the code that they test. */
public final class PythonFolder {
  private static final int MOST_READ = 1 << 20;

  /** What pytest and unittest discover by default. */
  private static final Pattern TEST_NAME = Pattern.compile("(test.*|.*_tests?)\\.py");

  private static final Pattern TEST =
      Pattern.compile("(?m)^\\s*(async +)?def +test|^class +\\w+\\(.*Test");
  private static final Pattern FRAMEWORK =
      Pattern.compile("(?m)^(import|from) +(pytest|unittest|gradescope_utils)\\b");
  private static final Pattern NEEDS_PYTEST =
      Pattern.compile(
          "(?m)^((import|from) +pytest\\b|(async +)?def +test|class +Test\\w*(\\((object)?\\))?:)");

  /** A class's work may have been put into the project's folder. */
  private static final Pattern OTHERS_WORK =
      Pattern.compile("(?is)(submissions?|solutions?|grades|build|dist)/.*");

  private PythonFolder() {}

  /** The Python files in and below a folder, in order of name. */
  public static List<Path> codeIn(Path folder) {
    return Litter.walk(folder).stream()
        .filter(name -> !OTHERS_WORK.matcher(name).matches())
        .sorted()
        .map(folder::resolve)
        .filter(file -> isPython(file) && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
        .toList();
  }

  public static List<Path> testsIn(Path folder) {
    return codeIn(folder).stream().filter(PythonFolder::isATest).toList();
  }

  public static boolean isPython(Path file) {
    return Folders.extension(file).equals("py");
  }

  public static boolean isATest(Path file) {
    return TEST_NAME.matcher(Folders.name(file)).matches() && holds(file, TEST);
  }

  /** Whether a file beside the tests is one of their helpers, and not what students write. */
  public static boolean servesTests(Path file) {
    return Folders.name(file).equals("conftest.py")
        || (Folders.name(file).equals("__init__.py") && file.toFile().length() == 0)
        || (Folders.name(file).matches("(?i).*(test|helper|util|fixture).*")
            && holds(file, FRAMEWORK))
        || Folders.name(file).matches("test_?(util|helper|data|case)s?\\.py|.*_test_data\\.py");
  }

  /** Whether every file in such a folder is the teacher's. */
  public static boolean isNamedForTests(Path folder) {
    return Folders.name(folder)
        .matches("(?i)(.*[_-])?(tests?|testing|hidden|secret|autograder)([_-].*)?");
  }

  /** Whether unittest alone would miss some of the file's tests. */
  public static boolean needsPytest(Path file) {
    return holds(file, NEEDS_PYTEST);
  }

  private static boolean holds(Path file, Pattern pattern) {
    return pattern
        .matcher(new String(Data.of(file).inUtf8().head(MOST_READ), StandardCharsets.UTF_8))
        .find();
  }
}
