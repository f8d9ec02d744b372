package gavel.source;

import java.util.List;
import java.util.Optional;

/**
 * What a problem asks of a submission's code, besides the right behaviour.
 *
 * @param main the class or the file to run
 * @param runsProgram whether some test starts the program, so that it needs a main
 * @param forbidden classes, members and packages that its Java may not use
 * @param tests the problem's JUnit tests
 * @param ownTests globs for the student's own tests; empty if those are not graded
 * @param reference the reference's Java files, which show the classes that a student must write
 */
public record CodeRequirements(
    Optional<String> main,
    boolean runsProgram,
    List<String> forbidden,
    List<SourceFile> tests,
    List<String> ownTests,
    List<SourceFile> reference) {
  public static final CodeRequirements NONE =
      new CodeRequirements(Optional.empty(), true, List.of(), List.of(), List.of(), List.of());

  public CodeRequirements {
    forbidden = List.copyOf(forbidden);
    tests = List.copyOf(tests);
    ownTests = List.copyOf(ownTests);
    reference = List.copyOf(reference);
  }

  /** Whether any program will do. Comparing with {@link #NONE} would slow every start. */
  public boolean isEmpty() {
    return main.isEmpty() && runsProgram && forbidden.isEmpty() && !usesJUnit();
  }

  public boolean usesJUnit() {
    return !tests.isEmpty() || !ownTests.isEmpty();
  }

  /** Adds JUnit tests. They call the code, so it needs a main only if other tests run it. */
  public CodeRequirements withJUnit(
      List<SourceFile> problemsTests,
      List<String> ownTestGlobs,
      List<SourceFile> solution,
      boolean otherTestsRunIt) {
    return new CodeRequirements(
        main, otherTestsRunIt, forbidden, problemsTests, ownTestGlobs, solution);
  }

  CodeRequirements withoutBans() {
    return new CodeRequirements(main, runsProgram, List.of(), tests, ownTests, reference);
  }
}
