package gavel.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.judge.kind.PreparedTest;
import gavel.judge.tools.Inputs;
import gavel.problem.Checking;
import gavel.problem.Group;
import gavel.problem.Rules;
import gavel.problem.TestEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;

/**
 * A problem's fixed list of legal inputs that are short enough to show in full, and are none of its
 * tests. No submission has a say in the list, so none can get the reference's answer to an input of
 * its own choice.
 */
final class SmallInputs {
  private static final int DRAWS = 60;

  /**
   * The generator's seeds come from this one, so that they are not the small numbers that authors
   * give their own tests.
   */
  private static final long SEED = 0x736d616c6cL;

  /** After so many inputs in a row that are too long, larger sizes are not tried. */
  private static final int MOST_TOO_LONG = 6;

  private static final int MOST_BYTES = 500;
  private static final int MOST_LINES = 20;
  private static final int MOST_COLUMNS = 100;

  /** A test that is longer cannot be a small input with other spacing. */
  private static final int LONGEST_COMPARED = 64 << 10;

  private final PreparedProblem problem;
  private final Lazy<List<Supplier<PreparedTest>>> tests = new Lazy<>(this::draw);

  SmallInputs(PreparedProblem problem) {
    this.problem = problem;
  }

  /** Whether they would be judged as this test is, so that failing one shows a mistake. */
  boolean canStandInFor(PreparedTest test) {
    Rules usual = problem.problem().rules();
    return test.check().hasOnlyAnInput()
        && problem.inputs().canGenerate()
        && problem.validation().skipped().isEmpty()
        && (problem.reference().exists() || problem.problem().isInteractive())
        && takesAWholeOutput(usual.checking())
        && problem.inputTests().entries(TestEntry.OfInputs.class, true).stream()
            .filter(entry -> entry.names().contains(test.name()))
            .map(TestEntry.OfInputs::rules)
            .allMatch(
                rules ->
                    rules.checking().equals(usual.checking()) && rules.io().equals(usual.io()));
  }

  /** The shortest first. The reference answers each when it is first asked for. */
  List<Supplier<PreparedTest>> tests() {
    return tests.get();
  }

  /**
   * The others take a pattern or a part as the answer, and all that the reference prints would ask
   * for more.
   */
  private static boolean takesAWholeOutput(Checking checking) {
    return checking instanceof Checking.AnyCase anyCase
        ? takesAWholeOutput(anyCase.inner())
        : !(checking instanceof Checking.Regex || checking instanceof Checking.Contains);
  }

  private List<Supplier<PreparedTest>> draw() {
    Set<String> taken = new HashSet<>();
    problem
        .tests()
        .forEach(test -> taken.add(words(new String(test.input().head(LONGEST_COMPARED), UTF_8))));
    return problem.cores().inTurn(Limits.TOOL, this::shortInputs).stream()
        .filter(input -> taken.add(words(input)))
        .sorted(Comparator.comparingInt(String::length))
        .<Supplier<PreparedTest>>map(input -> new Lazy<>(() -> answered(Data.of(input))))
        .toList();
  }

  private PreparedTest answered(Data input) {
    return problem
        .cores()
        .inTurn(
            problem.problem().limits().usual(),
            () -> problem.inputTests().cachedTest("small input", Group.RANDOM, input));
  }

  /** Sizes rise slowly at first. */
  private List<String> shortInputs() {
    List<String> inputs = new ArrayList<>();
    Random seeds = new Random(SEED);
    try {
      for (int draw = 0, tooLong = 0; draw < DRAWS && tooLong < MOST_TOO_LONG; draw++) {
        int size = 1 + Inputs.LARGEST_SIZE * draw * draw / (DRAWS * DRAWS);
        byte[] start =
            problem
                .inputs()
                .generateOnce(seeds.nextInt(Integer.MAX_VALUE), size)
                .head(MOST_BYTES + 1);
        String input = new String(start, UTF_8);
        if (start.length <= MOST_BYTES && isReadable(input)) {
          inputs.add(input);
          tooLong = 0;
        } else {
          tooLong++;
        }
      }
    } catch (JudgeException forVerifyToReport) {
      // The inputs so far are legal.
    }
    return inputs;
  }

  /** Bytes that are no UTF-8 would be changed on their way to the program. */
  private static boolean isReadable(String input) {
    return input.indexOf('\uFFFD') < 0
        && input.lines().count() <= MOST_LINES
        && input.lines().allMatch(line -> line.length() <= MOST_COLUMNS);
  }

  private static String words(String input) {
    return StringUtils.normalizeSpace(input);
  }
}
