package gavel.prepare;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.core.BadInputException;
import gavel.core.JudgeException;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.Tool;
import gavel.program.Ending;
import gavel.program.Limits;
import gavel.program.Request;
import gavel.program.Run;
import gavel.shape.Shape;
import gavel.store.Data;
import gavel.store.Key;
import gavel.workbench.Workbench;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Makes and validates a problem's inputs. Safe to call from several threads. */
public final class Inputs {
  public static final int LARGEST_SIZE = 100;
  private static final int SHAPE_ATTEMPTS = 200;

  private final Problem problem;
  private final Workbench workbench;
  private final Toolbox tools;
  private final Refusals refusals;

  /** An input, and why it is illegal if it is. */
  public record Draw(Data input, Optional<String> objection) {}

  Inputs(Problem problem, Workbench workbench, Toolbox tools, Consumer<String> notices) {
    refusals = new Refusals(notices);
    this.problem = problem;
    this.workbench = workbench;
    this.tools = tools;
  }

  public boolean canGenerate() {
    return problem.generator().isPresent() || problem.shape().isPresent();
  }

  public boolean canValidate() {
    return problem.shape().isPresent() || hasValidator();
  }

  public boolean hasValidator() {
    return !problem.rules().validators().isEmpty();
  }

  /**
   * One legal input, from the generator if there is one, else from the shape. Nothing is cached.
   *
   * @throws JudgeException if the generator fails, or prints an illegal input
   * @throws BadInputException if the problem has neither
   */
  public Data generate(long seed, int size) {
    return problem.generator().isPresent()
        ? fromProgram(problem.generator().get(), seed, size, false)
        : fromShape(seed, size);
  }

  /** Why an input is illegal, by the shape and the validators together. */
  public Optional<String> violation(Data input) {
    return violation(input, problem.rules().validators());
  }

  /** As for any input, but with the validator flags of the test's own group. */
  public Optional<String> violation(TestEntry.Stored test) {
    return violation(test.input(), test.rules().validators());
  }

  /** With {@code hidden}, a failure tells nothing of the input. */
  List<Data> series(int count, long seed, boolean cached, boolean hidden) {
    return Series.of(
        count,
        seed,
        workbench.jobs(Limits.TOOL),
        (ownSeed, size) -> make(ownSeed, size, cached, hidden));
  }

  private Data make(long seed, int size, boolean cached, boolean hidden) {
    if (problem.generator().isEmpty()) {
      return ToolOutputs.spooled(fromShape(seed, size), workbench.scratch());
    }
    Path generator = problem.generator().get();
    Supplier<Data> maker = () -> fromProgram(generator, seed, size, hidden);
    if (!cached) {
      return maker.get();
    }
    Key key =
        Key.of(
            tools.key(generator).hex(),
            problem.shape().toString(),
            problem.rules().validators().stream().map(tools::identity).toList().toString(),
            seed + " " + size);
    return ToolOutputs.cached(workbench, "inputs", key, maker);
  }

  private Data fromProgram(Path generator, long seed, int size, boolean hidden) {
    Run run =
        tools
            .runner("generator", generator, Limits.TOOL)
            .run(
                Request.of(Data.EMPTY)
                    .withArguments(List.of(Long.toString(seed), Integer.toString(size))));
    Data input = ToolOutputs.detach(run.output()).normalised();
    Optional<String> fault =
        run.succeeded()
            ? violation(input).map(why -> "printed an illegal input: " + why)
            : Optional.of(run.ending().describe(Limits.TOOL) + ToolOutputs.lastWords(run));
    if (fault.isPresent()) {
      throw new JudgeException(
          "the generator "
              + generator.getFileName()
              + (hidden
                  ? " failed on a hidden test; 'gavel generate' or 'gavel stress' may show why"
                  : ", with seed " + seed + " and size " + size + ", " + fault.get()));
    }
    return input;
  }

  /** From the declared shape. */
  public Draw draw(long seed, int size) {
    Shape shape =
        problem
            .shape()
            .orElseThrow(
                () ->
                    new BadInputException(
                        problem.id()
                            + " has neither a generator nor an 'input' shape, so it has no random tests"));
    return draw(shape::generate, seed, size, SHAPE_ATTEMPTS);
  }

  /** A shape cannot know what a validator wants, so it is tried again until both agree. */
  public Draw draw(BiFunction<Long, Integer, String> shape, long seed, int size, int attempts) {
    Random retries = new Random(seed);
    for (int attempt = 0; ; attempt++) {
      Data input =
          Data.of(
              shape.apply(
                  attempt == 0 ? seed : retries.nextLong(),
                  Math.min(LARGEST_SIZE, size + attempt / 4)));
      Optional<String> objection = objection(input, problem.rules().validators());
      refusals.count(objection);
      if (objection.isEmpty() || attempt + 1 == attempts) {
        return new Draw(input, objection);
      }
    }
  }

  private Data fromShape(long seed, int size) {
    Draw draw = draw(seed, size);
    if (draw.objection().isPresent()) {
      throw new JudgeException(
          "the 'input' shape, with seed "
              + seed
              + " and size "
              + size
              + ", gave no legal input in "
              + SHAPE_ATTEMPTS
              + " tries, so the problem needs a generator; the last time, "
              + draw.objection().get());
    }
    return draw.input();
  }

  private Optional<String> violation(Data input, List<Tool> validators) {
    return problem
        .shape()
        .flatMap(shape -> violation(input, shape))
        .or(() -> objection(input, validators));
  }

  public static Optional<String> violation(Data input, Shape shape) {
    try (Reader text = new InputStreamReader(input.open(), UTF_8)) {
      return shape.violation(text);
    } catch (IOException e) {
      throw new JudgeException("cannot read test data", e);
    }
  }

  private Optional<String> objection(Data input, List<Tool> validators) {
    return validators.stream()
        .flatMap(validator -> objection(input, validator).stream())
        .findFirst();
  }

  /** Validators often object by throwing or by a failed assertion, so a crash is an objection. */
  private Optional<String> objection(Data input, Tool validator) {
    try (Run run =
        tools
            .runner("validator", validator.path(), validator.limits())
            .run(Request.of(input).withArguments(validator.arguments()))) {
      if (run.ending().equals(new Ending.Exited(validator.convention().successCode()))) {
        return Optional.empty();
      }
      String what =
          "the validator " + validator.name() + " " + run.ending().describe(validator.limits());
      if (run.ending() instanceof Ending.Exceeded) {
        throw new JudgeException(what);
      }
      return Optional.of(what + ToolOutputs.lastWords(run));
    }
  }
}
