package gavel.judge.kind.unit;

import gavel.source.SourceFile;
import java.nio.file.Path;

/**
 * A file of the problem's tests, or one that they use.
 *
 * @param hidden whether its path hides its tests
 * @param module the folder of the project's module that it belongs to, or ""
 * @param tags a JUnit tag expression that selects its tests, or ""
 */
record TestSource(
    SourceFile file, Path path, Role role, boolean hidden, String module, String tags) {
  enum Role {
    /** The framework is not asked for its tests. */
    HELPER,
    /** Maven looks for tests only in a file's top-level classes. */
    TOP_LEVEL_TESTS,
    TESTS
  }

  static TestSource helper(SourceFile file, Path path) {
    return new TestSource(file, path, Role.HELPER, false, "", "");
  }
}
