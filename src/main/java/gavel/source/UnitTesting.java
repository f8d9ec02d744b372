package gavel.source;

import java.util.List;

/**
 * What a problem's unit tests mean for a submission's files.
 *
 * @param tests the sources of the problem's tests
 * @param ownTests globs for the student's own tests; empty if those are not graded
 * @param solution the reference's code, or else the project's own, which shows the files and
 *     classes that a student must write
 * @param solutionIsWhole false if that may be a skeleton
 * @param sourceFolders where the project keeps its Java sources; each ends with a slash
 */
public record UnitTesting(
    List<SourceFile> tests,
    List<String> ownTests,
    List<SourceFile> solution,
    boolean solutionIsWhole,
    List<String> sourceFolders,
    List<String> resourceFolders) {
  public static final UnitTesting NONE =
      new UnitTesting(List.of(), List.of(), List.of(), false, List.of(), List.of());

  public UnitTesting {
    tests = List.copyOf(tests);
    ownTests = List.copyOf(ownTests);
    solution = List.copyOf(solution);
    sourceFolders = List.copyOf(sourceFolders);
    resourceFolders = List.copyOf(resourceFolders);
  }

  /** Line ends do not count, as an editor or git may change them. */
  public boolean isInTheSkeleton(SourceFile file) {
    return !solutionIsWhole
        && solution.stream()
            .anyMatch(given -> given.text().lines().toList().equals(file.text().lines().toList()));
  }

  public boolean isUsed() {
    return !tests.isEmpty() || !ownTests.isEmpty();
  }
}
