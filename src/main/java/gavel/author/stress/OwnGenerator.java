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
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A generator as a contestant has it, which may take a seed and a size, a seed, or nothing. */
public final class OwnGenerator implements Supply, AutoCloseable {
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
   * Runs it a few times, to find out what it takes.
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

  /** With srand(time(0)), a generator would print one input for a whole second. */
  private static Source withSeededClock(Source source) {
    if (!source.language().hasHeaders()) {
      return source;
    }
    return source.withUnits(
        Stream.concat(
                source.units().stream(),
                Stream.of(
                    new SourceFile(
                        "gavel-" + CLOCK, Data.of(Resources.bytes(OwnGenerator.class, CLOCK)))))
            .toList());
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
Optional<String> fault = made.objection().or(() -> validation.violation(made.input()).map(why -> "the generator printed an illegal input: " + why));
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
    return new Inputs.Draw(
        input,
        fault.map(
            what ->
                "the generator "
                    + program.source().name()
                    + (given.isEmpty() ? " " : ", given " + String.join(" ", given) + ", ")
                    + what));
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
  public Maker maker() {
    return Maker.GENERATOR;
  }

  @Override
  public void close() {
    runner.close();
    program.close();
  }
}
