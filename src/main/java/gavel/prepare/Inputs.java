package gavel.prepare;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.core.BadInputException;
import gavel.core.JudgeException;
import gavel.core.Parallel;
import gavel.problem.Problem;
import gavel.problem.Tool;
import gavel.program.Ending;
import gavel.program.Limits;
import gavel.program.Request;
import gavel.program.Run;
import gavel.program.Workbench;
import gavel.shape.Shape;
import gavel.store.Data;
import gavel.store.Key;
import gavel.store.Spool;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Makes and validates a problem's inputs. Safe to call from several threads. */
public final class Inputs {
  public static final int LARGEST_SIZE = 100;
  private static final int SHAPE_ATTEMPTS = 200;
  private static final int ROUNDS_FOR_NOVELTY = 6;

  private final Problem problem;
  private final Workbench workbench;
  private final Toolbox tools;

  Inputs(Problem problem, Workbench workbench, Toolbox tools) {
    this.problem = problem;
    this.workbench = workbench;
    this.tools = tools;
  }

  public boolean canGenerate() {
    return problem.generator().isPresent() || problem.shape().isPresent();
  }

  public boolean canValidate() {
    return problem.shape().isPresent() || !problem.rules().validators().isEmpty();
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
  public Optional<String> violation(PreparedTest test) {
    return violation(test.input(), test.validators());
  }

  /** Inputs of growing size, the same for one seed, and different ones where that is easily had. */
  List<Data> series(int count, long seed, boolean cached, boolean hidden) {
    Random random = new Random(seed);
    Map<Integer, Data> inputs = new TreeMap<>();
    Set<Key> seen = new HashSet<>();
    List<Integer> open = IntStream.range(0, count).boxed().toList();
    for (int round = 0; round < ROUNDS_FOR_NOVELTY && !open.isEmpty(); round++) {
      List<Supplier<Data>> makers = new ArrayList<>();
      for (int index : open) {
        int ownSeed = random.nextInt(Integer.MAX_VALUE);
        int size =
            (int)
                Math.min(
                    LARGEST_SIZE, Math.max(1, (index + 1L) * LARGEST_SIZE / count) + 10 * round);
        makers.add(() -> make(ownSeed, size, cached, hidden));
      }
      List<Data> made = Parallel.map(makers, workbench.jobs(Limits.TOOL), Supplier::get);
      List<Integer> repeated = new ArrayList<>();
      for (int i = 0; i < open.size(); i++) {
        inputs.put(open.get(i), made.get(i));
        if (!seen.add(Key.of(made.get(i)))) {
          repeated.add(open.get(i));
        }
      }
      open = repeated;
    }
    return List.copyOf(inputs.values());
  }

  private Data make(long seed, int size, boolean cached, boolean hidden) {
    if (problem.generator().isEmpty()) {
      return spooled(fromShape(seed, size));
    }
    Path generator = problem.generator().get();
    Supplier<Data> maker = () -> spooled(fromProgram(generator, seed, size, hidden));
    if (!cached) {
      return maker.get();
    }
    Key key =
        Key.of(
            tools.key(generator).hex(),
            problem.rules().validators().stream().map(tools::identity).toList().toString(),
            seed + " " + size);
    Data input = Outputs.cached(workbench, "inputs", key, maker);
    // The key does not cover the shape, which may have changed since.
    return violation(input, List.of()).isEmpty() ? input : maker.get();
  }

  /** A series may be larger than memory. */
  private Data spooled(Data input) {
    try (Spool spool = new Spool(workbench.scratch())) {
      input.writeTo(spool);
      return spool;
    } catch (IOException e) {
      throw new JudgeException("cannot write to the scratch folder", e);
    }
  }

  private Data fromProgram(Path generator, long seed, int size, boolean hidden) {
    Run run =
        tools
            .runner("generator", generator, Limits.TOOL)
            .run(
                Request.of(Data.EMPTY)
                    .withArguments(List.of(Long.toString(seed), Integer.toString(size))));
    Data input = Outputs.detach(run.output()).normalised();
    Optional<String> fault =
        run.succeeded()
            ? violation(input).map(why -> "printed an illegal input: " + why)
            : Optional.of(run.ending().describe(Limits.TOOL) + Outputs.lastWords(run));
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

  /** A shape cannot know what a validator wants, so it is tried again until both agree. */
  private Data fromShape(long seed, int size) {
    Shape shape =
        problem
            .shape()
            .orElseThrow(
                () ->
                    new BadInputException(
                        problem.id()
                            + " has neither a generator nor an 'input' shape, so it has no random tests"));
    Random retries = new Random(seed);
    Optional<String> objection = Optional.empty();
    for (int attempt = 0; attempt < SHAPE_ATTEMPTS; attempt++) {
      Data input =
          Data.of(
              shape.generate(
                  attempt == 0 ? seed : retries.nextLong(),
                  Math.min(LARGEST_SIZE, size + attempt / 4)));
      objection = objection(input, problem.rules().validators());
      if (objection.isEmpty()) {
        return input;
      }
    }
    throw new JudgeException(
        "the 'input' shape, with seed "
            + seed
            + " and size "
            + size
            + ", gave no legal input in "
            + SHAPE_ATTEMPTS
            + " tries, so the problem needs a generator; the last time, "
            + objection.orElseThrow());
  }

  private Optional<String> violation(Data input, List<Tool> validators) {
    return problem
        .shape()
        .flatMap(shape -> violation(input, shape))
        .or(() -> objection(input, validators));
  }

  private static Optional<String> violation(Data input, Shape shape) {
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
      return Optional.of(what + Outputs.lastWords(run));
    }
  }
}
