package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Nearest;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.problem.Group;
import gavel.problem.TestEntry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The stored test, or the file, that {@code stress --from} names. */
final class StressStart {
  private StressStart() {}

  static PreparedTest named(
      String typed, PreparedProblem problem, boolean reveal, Console console) {
    Path file = Path.of(typed);
    List<String> known = problem.problem().testNames();
    if (!known.contains(typed) && !Files.isRegularFile(file)) {
      throw new BadInputException(
          "'" + typed + "' is neither a test nor a file" + Nearest.hint(typed, known));
    }
    Optional<Data> own =
        known.contains(typed)
            ? Optional.empty()
            : Optional.of(OwnInput.read(file, problem, console));
    // If the file is a stored test's input, use the stored answer: a brute force may be too
    // slow for it.
    Optional<String> name =
        own.map(Key::of)
            .map(
                key ->
                    problem.problem().entries(TestEntry.Stored.class).stream()
                        .filter(test -> Key.of(test.input()).equals(key))
                        .map(TestEntry.Stored::name)
                        .findFirst())
            .orElse(Optional.of(typed));
    PreparedTest test =
        name.map(problem::test)
            .orElseGet(() -> problem.inputTests().test("input", Group.RANDOM, own.orElseThrow()));
    if (own.isEmpty() && test.group().hidden() && !reveal) {
      throw new BadInputException(
          "test '" + typed + "' is hidden, and shrinking would show it; add --reveal");
    }
    if (!test.check().hasOnlyAnInput()) {
      throw new BadInputException(
          "test '" + typed + "' is more than an input, so it cannot be shrunk");
    }
    return test;
  }
}
