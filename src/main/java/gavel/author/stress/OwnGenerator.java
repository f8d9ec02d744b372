package gavel.author.stress;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.Resources;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.judge.PreparedProblem;
import gavel.judge.tools.Inputs;
import gavel.judge.tools.ToolOutputs;
import gavel.judge.tools.Validation;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.source.BuildInput;
import gavel.source.Source;
import gavel.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** The program of --generator. It may take a seed and a size, only a seed, or no arguments. */
public final class OwnGenerator implements InputSource, AutoCloseable {
  private static final String CLOCK = "seeded-clock.c";
  private static final int TRIAL_SEED = 1_234_567;
  private static final int TRIAL_SIZE = 10;
  private static final int SEEDS_TO_SEE_A_CHANGE = 12;

  private final Validation validation;
  private final Program program;
  private final Runner runner;
  private int arguments = 2;
  private boolean repeats;
  private boolean growsWithSize;

  private OwnGenerator(PreparedProblem problem, Source source) {
    validation = problem.validation();
    program = problem.buildTool("generator", BuildInput.alone(withSeededClock(source)));
    runner = program.open(Limits.TOOL);
  }

  /**
   * Runs the generator a few times, to find out which arguments it takes.
   *
   * @throws BadInputException if it prints nothing, or always the same
   */
  public static OwnGenerator of(PreparedProblem problem, Source source) {
    OwnGenerator generator = new OwnGenerator(problem, source);
    try {
      generator.tryOut();
      return generator;
    } catch (RuntimeException e) {
      generator.close();
      throw e;
    }
  }

  /**
   * Makes time() return the seed. Otherwise srand(time(0)) gives the same input for a whole second.
   */
  private static Source withSeededClock(Source source) {
    if (!source.language().hasHeaders()) {
      return source;
    }
    List<SourceFile> units = new ArrayList<>(source.units());
    units.add(
        new SourceFile("gavel-" + CLOCK, Data.of(Resources.bytes(OwnGenerator.class, CLOCK))));
    return source.withUnits(units);
  }

  private void tryOut() {
    Inputs.Draw first = run(TRIAL_SEED, TRIAL_SIZE);
    Optional<String> failure = first.objection();
    while (first.objection().isPresent() && arguments > 0) {
      arguments--;
      first = run(TRIAL_SEED, TRIAL_SIZE);
    }
    if (first.objection().isPresent()) {
      throw new JudgeException(
          failure.orElseThrow() + "; nor did it work with a seed alone, or with nothing");
    }
    Key seen = Key.of(first.input());
    BiPredicate<Integer, Integer> differs =
        (seed, size) -> !Key.of(run(seed, size).input()).equals(seen);
    repeats = IntStream.range(0, 2).noneMatch(again -> differs.test(TRIAL_SEED, TRIAL_SIZE));
    growsWithSize = repeats && differs.test(TRIAL_SEED, 3 * TRIAL_SIZE);
    if (repeats
        && !growsWithSize
        && IntStream.rangeClosed(1, SEEDS_TO_SEE_A_CHANGE)
            .noneMatch(seed -> differs.test(seed, TRIAL_SIZE))) {
      throw new BadInputException(
          "the generator "
              + program.source().name()
              + " prints the same input every time; seed it with its first argument");
    }
  }

  @Override
  public Draw draw(long seed, int size) {
    Inputs.Draw made = run(seed, size);
    Optional<String> fault =
        made.objection()
            .or(
                () ->
                    validation
                        .violation(made.input())
                        .map(why -> "the generator printed an illegal input: " + why));
    return Draw.of(made.input(), fault);
  }

  private Inputs.Draw run(long seed, int size) {
    List<String> given = List.of(Long.toString(seed), Integer.toString(size)).subList(0, arguments);
    Run run = runner.run(Request.of(Data.EMPTY).withArguments(given));
    Data input = ToolOutputs.detach(run.output()).normalised();
    Optional<String> fault =
        !run.succeeded()
            ? Optional.of(ToolOutputs.failureSummary(run, Limits.TOOL))
            : Optional.of("printed nothing").filter(any -> input.head(1).length == 0);
    String call = given.isEmpty() ? " " : ", given " + String.join(" ", given) + ", ";
    return new Inputs.Draw(
        input, fault.map(what -> "the generator " + program.source().name() + call + what));
  }

  /** Whether one seed gives the same input every time. */
  public boolean repeats() {
    return repeats;
  }

  @Override
  public boolean growsWithSize() {
    return growsWithSize;
  }

  @Override
  public Kind kind() {
    return Kind.GENERATOR;
  }

  @Override
  public void close() {
    runner.close();
    program.close();
  }
}
