package gavel.source;

import java.util.List;
import java.util.Optional;

/**
 * What a problem asks of a submission's code in one language, besides the right behaviour.
 *
 * @param main the class or the file to run
 * @param runsProgram whether some test starts the program, so that it needs a main
 * @param forbidden classes, members and packages that its Java may not use
 */
public record CodeRequirements(
    Optional<String> main,
    boolean runsProgram,
    List<String> forbidden,
    BuildOptions options,
    UnitTesting unit) {
  public static final CodeRequirements NONE =
      new CodeRequirements(Optional.empty(), true, List.of(), BuildOptions.NONE, UnitTesting.NONE);

  public CodeRequirements {
    forbidden = List.copyOf(forbidden);
  }

  /** Whether any program will do. Comparing with {@link #NONE} would slow every start. */
  public boolean isEmpty() {
    return main.isEmpty()
        && runsProgram
        && forbidden.isEmpty()
        && options.isEmpty()
        && !unit.isUsed();
  }

  /** Unit tests call the code, so it needs a main only if other tests run it. */
  public CodeRequirements with(UnitTesting tests, boolean otherTestsRunIt) {
    return new CodeRequirements(main, otherTestsRunIt, forbidden, options, tests);
  }

  CodeRequirements withoutBans() {
    return new CodeRequirements(main, runsProgram, List.of(), options, unit);
  }
}
