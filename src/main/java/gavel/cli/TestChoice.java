package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Nearest;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.Outcome;
import gavel.judge.result.TestResult;
import gavel.problem.Group;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code grade} that choose other tests than the problem's own. */
final class TestChoice {
  private static final int MOST_RANDOM = 10_000;
  private static final Group OWN = Group.declared("input", BigDecimal.ZERO, false, false, false);

  @Option(
      names = "--test",
      paramLabel = "NAME",
      description = "Run only this test, and show it. Repeatable.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description = "Run only your own input, beside the reference; - is standard input.")
  private @Nullable Path input;

  @Option(
      names = "--random",
      paramLabel = "N",
      description = "Add N fresh random tests that count.")
  private @Nullable Integer random;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "Repeat the random tests of an earlier run.")
  private @Nullable Long seed;

  void check() {
    if (input != null && (random != null || !names.isEmpty())) {
      throw new BadInputException("--input cannot be combined with --test or --random");
    }
    if (seed != null && random == null) {
      throw new BadInputException("--seed needs --random N");
    }
    Ranges.require("--random", random, 1, MOST_RANDOM);
  }

  /** Whether the user picked single tests, and so wants to see them whatever their verdicts. */
  boolean isNarrow() {
    return input != null || !names.isEmpty();
  }

  /** The seed of the random tests, once they are made. */
  Optional<Long> seed() {
    return Optional.ofNullable(seed);
  }

  /** The chosen tests; empty if all of the problem's own are to run. */
  Optional<List<PreparedTest>> tests(PreparedProblem problem, Console console) {
    if (input != null) {
      return Optional.of(
          List.of(problem.inputTests().test("input", OWN, OwnInput.read(input, problem, console))));
    }
    if (random == null && names.isEmpty()) {
      return Optional.empty();
    }
    List<PreparedTest> tests = new ArrayList<>(problem.tests());
    if (random != null) {
      if (seed == null) {
        seed = RandomOptions.pickSeed();
        console.notice("repeat these tests with --random " + random + " --seed " + seed);
      }
      tests.addAll(problem.inputTests().randomTests(random, seed));
    }
    return Optional.of(names.isEmpty() ? tests : named(tests));
  }

  /** The options that run just this test again. */
  List<String> argumentsFor(TestResult test) {
    return test.group().drawn()
        ? List.of(
            "--random",
            String.valueOf(random),
            "--seed",
            String.valueOf(seed),
            "--test",
            test.name())
        : List.of(
            "--test",
            test.outcome() instanceof Outcome.Judged judged && judged.runner().isAFramework()
                ? StringUtils.substringBefore(test.name(), ": ")
                : test.name());
  }

  private List<PreparedTest> named(List<PreparedTest> tests) {
    List<String> known = tests.stream().map(PreparedTest::name).toList();
    for (String name : names) {
      if (known.stream().noneMatch(test -> isMeant(name, test))) {
        throw new BadInputException("unknown test '" + name + "'" + Nearest.hint(name, known));
      }
    }
    return tests.stream()
        .filter(
            test ->
                names.stream()
                    .anyMatch(
                        name ->
                            known.contains(name)
                                ? name.equals(test.name())
                                : isMeant(name, test.name())))
        .toList();
  }

  Optional<Path> inputFile() {
    return Optional.ofNullable(input);
  }

  void refuseStandardInput() {
    if (OwnInput.STANDARD_INPUT.equals(input)) {
      throw new BadInputException("--watch cannot read standard input again; give --input a file");
    }
  }

  /** Whether a name that the user typed means this test, by its method and perhaps its number. */
  private static boolean isMeant(String typed, String name) {
    return name.equals(typed)
        || name.startsWith(typed + ": ")
        || name.matches("(?s)" + Pattern.quote(typed) + "\\[\\d+](: .*)?");
  }
}
