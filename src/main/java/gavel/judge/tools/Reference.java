package gavel.judge.tools;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.base.Parallel;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.base.store.Spool;
import gavel.problem.Group;
import gavel.problem.Invocation;
import gavel.problem.NamedFiles;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.run.CreatedFile;
import gavel.run.Ending;
import gavel.run.Program;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.source.BuildInput;
import gavel.source.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * A problem's reference solver, or a solution that stands in for it. Safe to call from several
 * threads.
 */
public final class Reference {
  private final Problem problem;

  private final Toolbox tools;
  private final Optional<Source> standIn;
  private final Lazy<Key> built;
  private final Lazy<BuildInput> code = new Lazy<>(this::read);

  /**
   * What came of one input: an answer, or else why there is none. {@code tooLarge} says that a
   * limit was exceeded.
   */
  public record Attempt(Optional<Data> answer, String failure, boolean tooLarge, Duration time) {}

  public Reference(Problem problem, Optional<Source> standIn, Toolbox tools) {
    this.standIn = standIn;
    built = new Lazy<>(() -> tools.key(input()));
    this.problem = problem;

    this.tools = tools;
  }

  public boolean exists() {
    return isAStandIn() || problem.reference().isPresent();
  }

  /** Whether it is only a project's own code, which the problem does not claim to be a solution. */
  public boolean mayBeASkeleton() {
    return !isAStandIn()
        && problem.provided().values().stream()
            .map(code -> code.requirements().unit())
            .anyMatch(unit -> unit.isUsed() && !unit.solutionIsWhole());
  }

  public boolean isAStandIn() {
    return standIn.isPresent();
  }

  /**
   * Returns the solver's source.
   *
   * @throws BadInputException if the problem has no reference
   */
  public Source source() {
    return input().source();
  }

  public BuildInput input() {
    return code.get();
  }

  private BuildInput read() {
    if (standIn.isPresent()) {
      return problem.asOwnSolution(standIn.get());
    }
    if (Files.isDirectory(path())
        && problem.provided().values().stream()
            .anyMatch(code -> !code.requirements().unit().tests().isEmpty())) {
      return problem.asOwnSolution(tools.handedIn(path(), problem));
    }
    BuildInput whole = problem.asOwnSolution(tools.source(path()));
    Source fitted = whole.provided().fit(whole.source());
    if (fitted.units().isEmpty() && !whole.source().units().isEmpty()) {
      throw new BadInputException(
          Place.of(problem.origin().path()),
          "the reference "
              + whole.name()
              + " is replaced by a provided file; leave out of 'provided' what students are to write");
    }
    return whole.with(fitted);
  }

  /**
   * Returns the solver's output for an input. Nothing is cached.
   *
   * @throws JudgeException if it fails
   */
  public Data answer(Data input) {
    return ToolOutputs.detach(run(input, "", false)).normalised();
  }

  /**
   * As {@link #answer(Data)}, for an input that it may fail on. It gets no more than {@code
   * patience}.
   */
  public Attempt attempt(Data input, Duration patience) {
    Limits limits = limits().withTime(Collections.min(List.of(limits().time(), patience)));
    NamedFiles io = problem.rules().io();
    Run run = runner(limits).run(Requests.of(Invocation.PLAIN, input, io));
    if (run.succeeded() && run.outputIn(io.output()) instanceof CreatedFile.Plain plain) {
      return new Attempt(
          Optional.of(ToolOutputs.detach(plain.content()).normalised()),
          "",
          false,
          run.usage().time());
    }
    run.close();
    return new Attempt(
        Optional.empty(),
        title()
            + " failed: it "
            + (run.succeeded()
                ? ((CreatedFile.Unusable) run.outputIn(io.output())).reason()
                : run.ending().describe(limits)),
        run.ending() instanceof Ending.Exceeded,
        run.usage().time());
  }

  /** Such as "the reference Main.java". */
  public String title() {
    return "the " + role() + " " + source().name();
  }

  private String role() {
    return isAStandIn() ? "other solution" : "reference";
  }

  private Runner runner(Limits limits) {
    return tools.runner(role(), input(), built.get(), limits);
  }

  /**
   * What it prints on one of the problem's tests, or leaves in one {@code file}; cached by content.
   */
  public Data answer(TestEntry.Stored test, Group group, Optional<String> file) {
    NamedFiles io = test.rules().io();
    Key key =
        Key.of(
            key().hex(),
            Key.of(test.input()).hex(),
            test.invocation().key().hex(),
            io.toString(),
            file.toString());
    return tools
        .outputs()
        .cached(
            "answers",
            key,
            () ->
                run(
                    test.invocation(),
                    test.input(),
                    io,
                    file.or(io::output),
                    " on test '" + test.name() + "'",
                    group.hidden()));
  }

  public Spool run(Data input, String where, boolean hidden) {
    return run(
        Invocation.PLAIN,
        input,
        problem.rules().io(),
        problem.rules().io().output(),
        where,
        hidden);
  }

  private Spool run(
      Invocation invocation,
      Data input,
      NamedFiles io,
      Optional<String> file,
      String where,
      boolean hidden) {
    if (problem.isInteractive()) {
      throw new BadInputException(
          problem.id() + " is interactive, so an input has no answer of its own");
    }
    Limits limits = limits();
    Run run = runner(limits).run(Requests.of(invocation, input, io));
    CreatedFile result = run.outputIn(file);
    boolean endedWell = run.ending().isExitWith(invocation.exitCode());
    if (endedWell && result instanceof CreatedFile.Plain plain) {
      return plain.content();
    }
    run.close();
    String failed = title() + " failed" + where + ": it ";
    if (!hidden && run.ending() instanceof Ending.Crashed crash) {
      throw JudgeException.withDetails(failed + "crashed", "it " + crash.describe(limits));
    }
    // An exception's text, or even an exit code, may tell of the input.
    String what =
        endedWell
            ? (hidden
                ? "did not leave a file that the test asks for"
                : ((CreatedFile.Unusable) result).reason())
            : hidden && !(run.ending() instanceof Ending.Exceeded)
                ? "crashed"
                : run.ending().describe(limits);
    throw new JudgeException(failed + what);
  }

  /** Starts building it in the background. A failure is reported when the solver is needed. */
  public void buildAhead() {
    if (exists()) {
      CompletableFuture<Program> unused = Parallel.start(this::program);
    }
  }

  public Program program() {
    return tools.program(role(), input(), built.get());
  }

  /** A digest of its source, its toolchain and its limits. */
  public Key key() {
    return Key.of(built.get().hex(), limits().toString());
  }

  /** A stand-in is often a brute force, which the problem's own time limit would rule out. */
  public Limits limits() {
    Limits usual = problem.limits().ofReference(source().language());
    return isAStandIn()
        ? usual.withTime(Collections.max(List.of(usual.time(), Limits.TOOL.time())))
        : usual;
  }

  private Path path() {
    return problem
        .reference()
        .orElseThrow(
            () ->
                new BadInputException(
                    problem.id()
                        + " has no reference solver; grade and stress take one with --against"));
  }
}
