package gavel.judge.tools;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.base.store.Key;
import gavel.problem.GeneratorCall;
import gavel.problem.Problem;
import gavel.problem.Rules;
import gavel.problem.TestEntry;
import gavel.problem.shape.EdgeCase;
import gavel.problem.shape.Shape;
import gavel.run.CreatedFile;
import gavel.run.Request;
import gavel.run.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Makes a problem's inputs. Safe to call from several threads. */
public final class Inputs {
  public static final int LARGEST_SIZE = 100;
  private static final int SHAPE_ATTEMPTS = 200;
  private static final int EDGE_CASE_VARIANTS = 8;
  private static final double SHRINKING_SIZE = 0.9;

  private final Problem problem;

  private final Toolbox tools;
  private final Validation validation;
  private final Refusals refusals;

  /** An input, and why it is illegal if it is. */
  public record Draw(Data input, Optional<String> objection) {}

  public Inputs(Problem problem, Toolbox tools, Validation validation, Consumer<String> notices) {

    this.validation = validation;
    refusals = new Refusals(notices);
    this.problem = problem;

    this.tools = tools;
  }

  public boolean canGenerate() {
    return problem.generator().isPresent() || problem.shape().isPresent();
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
        : fromShape(seed, size, false);
  }

  /** As {@link #generate}, but a generator's input is cached. */
  public Data generateOnce(long seed, int size) {
    return make(seed, size, Optional.of("first"), false);
  }

  /** Whether two runs give the same input. Both are cached. */
  public boolean repeats(long seed, int size) {
    return Key.of(make(seed, size, Optional.of("first"), false))
        .equals(Key.of(make(seed, size, Optional.of("second"), false)));
  }

  /** The same for a call of a generator. */
  public boolean repeats(TestEntry.Produced test, boolean hidden) {
    return Key.of(produce(test, hidden)).equals(Key.of(call(test, "second", hidden)));
  }

  /** Runs the generator for one test, or takes the input from the cache. It is not validated. */
  public Data produce(TestEntry.Produced test, boolean hidden) {
    return call(test, "first", hidden);
  }

  private Data call(TestEntry.Produced test, String take, boolean hidden) {
    GeneratorCall call = test.call();
    return tools
        .outputs()
        .cached(
            "inputs",
            Key.of(
                tools.key(call.program()).hex(),
                Key.of(call.arguments()).hex(),
                call.file().toString(),
                take),
            () -> {
              Run run =
                  tools
                      .runner("generator", call.program(), Limits.TOOL)
                      .run(
                          Request.of(Data.EMPTY)
                              .withArguments(call.arguments())
                              .exchanging(List.of(), call.file().stream().toList()));
              if (run.succeeded() && run.outputIn(call.file()) instanceof CreatedFile.Plain plain) {
                return ToolOutputs.detach(plain.content()).normalised();
              }
              run.close();
              if (hidden) {
                throw new JudgeException(
                    "the generator "
                        + Folders.name(call.program())
                        + " failed on the hidden test '"
                        + test.name()
                        + "'; 'gavel verify --reveal' shows why");
              }
              throw JudgeException.withDetails(
                  "the generator, called as "
                      + call.describe()
                      + " for test '"
                      + test.name()
                      + "', failed",
                  "it "
                      + (run.succeeded()
                          ? ((CreatedFile.Unusable) run.outputIn(call.file())).reason()
                          : ToolOutputs.failureSummary(run, Limits.TOOL)));
            });
  }

  /** As {@link #produce}, for a test that is to be used. */
  public Data produceLegal(TestEntry.Produced test, boolean hidden) {
    Data input = produce(test, hidden);
    Key key = Key.of(Key.of(input).hex(), validation.identity(test.rules()));
    // Only a legal input leaves an entry, which spares later commands the validator.
    tools
        .outputs()
        .cached(
            "legal",
            key,
            () -> {
              if (validation.violation(input, test.rules()).isPresent()) {
                throw new JudgeException(
                    "the generator "
                        + Folders.name(test.call().program())
                        + " made an illegal input for test '"
                        + test.name()
                        + "'; 'gavel verify' shows why");
              }
              return Data.EMPTY;
            });
    return input;
  }

  /** Fresh inputs, which are not cached. */
  public List<Data> series(int count, long seed) {
    return Series.of(
        count,
        seed,
        tools.cores(),
        (ownSeed, size) -> make(ownSeed, size, Optional.empty(), false));
  }

  /** With {@code hidden}, a failure tells nothing of the input. */
  public List<Data> series(TestEntry.Generated tests, boolean hidden) {
    Rules rules = tests.rules();
    boolean isSubtask =
        rules.narrowed().isPresent() || !rules.validators().equals(problem.rules().validators());
    return Series.of(
        tests.count(),
        tests.seed(),
        tools.cores(),
        (seed, size) ->
            isSubtask
                ? tools
                    .outputs()
                    .cached(
                        "inputs",
                        Key.of(
                            problem.generator().map(tools::key).toString(),
                            validation.identity(rules),
                            seed + " " + size),
                        () -> forSubtask(tests.prefix(), rules, seed, size, hidden))
                : make(seed, size, Optional.of("first"), hidden));
  }

  /** As {@link #series(TestEntry.Generated, boolean)}, for the tests at a shape's bounds. */
  public List<Data> edges(TestEntry.Edges tests, boolean hidden) {
    String maker = problem.generator().map(tools::key) + validation.identity(tests.rules());
    return tools
        .cores()
        .map(
            IntStream.range(0, tests.shape().edgeCases().size()).boxed().toList(),
            Limits.TOOL,
            index ->
                tools
                    .outputs()
                    .cached(
                        "inputs",
                        Key.of(maker, "edge " + index),
                        () -> edge(tests, index, hidden)));
  }

  /**
   * If the validator refuses the edge case and its variants, a random input takes its place. The
   * bounds that are then missed are for verify to report.
   */
  private Data edge(TestEntry.Edges tests, int index, boolean hidden) {
    EdgeCase edgeCase = tests.shape().edgeCases().get(index);
    for (int variant = 0; variant < EDGE_CASE_VARIANTS; variant++) {
      // No two edge cases share a variant, as they would often be the same input.
      Data input = Data.of(edgeCase.text(variant == 0 ? 0 : index * EDGE_CASE_VARIANTS + variant));
      if (validation.violation(input, tests.rules()).isEmpty()) {
        return tools.outputs().spooled(input);
      }
    }
    return forSubtask(tests.prefix(), tests.rules(), index, edgeCase.nearestSize(), hidden);
  }

  /**
   * Neither the generator nor the shape knows what a subtask's validator allows, so this tries
   * smaller sizes until an input is legal.
   */
  private Data forSubtask(String prefix, Rules rules, long seed, int size, boolean hidden) {
    Random retries = new Random(seed);
    Optional<String> objection = Optional.empty();
    for (int attempt = 0; attempt < SHAPE_ATTEMPTS; attempt++) {
      long ownSeed = attempt == 0 ? seed : retries.nextInt(Integer.MAX_VALUE);
      int ownSize = (int) Math.ceil(size * StrictMath.pow(SHRINKING_SIZE, attempt));
      Data input =
          problem.generator().isPresent()
              ? fromProgram(problem.generator().get(), ownSeed, ownSize, hidden)
              : Data.of(
                  rules.narrowed().or(problem::shape).orElseThrow().generate(ownSeed, ownSize));
      objection = validation.violation(input, rules);
      if (objection.isEmpty()) {
        return input;
      }
    }
    throw JudgeException.withDetails(
        "no random input suits the group of the tests '"
            + prefix
            + "' in "
            + SHAPE_ATTEMPTS
            + " tries, so they need a 'generate' entry",
        hidden ? "" : "the last time, " + objection.orElseThrow());
  }

  /** A generator's input is cached if {@code take} is given. Two takes are two separate runs. */
  private Data make(long seed, int size, Optional<String> take, boolean hidden) {
    if (problem.generator().isEmpty()) {
      return tools.outputs().spooled(fromShape(seed, size, hidden));
    }
    Path generator = problem.generator().get();
    Supplier<Data> maker = () -> fromProgram(generator, seed, size, hidden);
    if (take.isEmpty()) {
      return maker.get();
    }
    Key key =
        Key.of(
            tools.key(generator).hex(),
            validation.identity(problem.rules()),
            seed + " " + size,
            take.get());
    return tools.outputs().cached("inputs", key, maker);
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
            ? validation.violation(input).map(why -> "printed an illegal input: " + why)
            : Optional.of(ToolOutputs.failureSummary(run, Limits.TOOL));
    if (fault.isPresent()) {
      String named = "the generator " + generator.getFileName();
      throw hidden
          ? new JudgeException(
              named + " failed on a hidden test; 'gavel generate' or 'gavel stress' may show why")
          : JudgeException.withDetails(
              named + ", with seed " + seed + " and size " + size + ", failed",
              "it " + fault.get());
    }
    return input;
  }

  /** Draws an input from the declared shape. */
  public Draw draw(long seed, int size) {
    Shape shape =
        problem
            .shape()
            .orElseThrow(
                () ->
                    new BadInputException(
                        problem.id()
                            + " has neither a generator nor an 'input' shape, so it has no random tests"));
    // A shape cannot know what a validator wants, so it is tried again until both agree.
    Random retries = new Random(seed);
    for (int attempt = 0; ; attempt++) {
      Data input =
          Data.of(
              shape.generate(
                  attempt == 0 ? seed : retries.nextLong(),
                  Math.min(LARGEST_SIZE, size + attempt / 4)));
      Optional<String> objection = validation.objection(input, problem.rules().validators());
      refusals.count(objection);
      if (objection.isEmpty() || attempt + 1 == SHAPE_ATTEMPTS) {
        return new Draw(input, objection);
      }
    }
  }

  private Data fromShape(long seed, int size, boolean hidden) {
    Draw draw = draw(seed, size);
    if (draw.objection().isPresent()) {
      throw JudgeException.withDetails(
          "the 'input' shape gave no legal input in "
              + SHAPE_ATTEMPTS
              + " tries, so the problem needs a generator",
          hidden ? "" : "with seed " + seed + " and size " + size + ", " + draw.objection().get());
    }
    return draw.input();
  }

  public Refusals refusals() {
    return refusals;
  }
}
