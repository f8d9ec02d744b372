package gavel.judge.kind.io;

import gavel.base.Durations;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.judge.kind.PreparedTest;
import gavel.judge.tools.ExampleSources;
import gavel.judge.tools.Toolbox;
import gavel.problem.Problem;
import gavel.problem.ProblemLimits;
import gavel.run.Ending;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.run.sandbox.LimitKind;
import gavel.source.BuildInput;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;

/** Finds the time limit of a package that states none, by timing its solutions. */
public final class DerivedTime {
  private final Problem problem;
  private final Toolbox tools;
  private final ExampleSources examples;
  private final Consumer<String> notices;

  public DerivedTime(
      Problem problem, Toolbox tools, ExampleSources examples, Consumer<String> notices) {
    this.problem = problem;
    this.tools = tools;
    this.examples = examples;
    this.notices = notices;
  }

  public Duration measure(List<PreparedTest> tests) {
    ProblemLimits.Derivation rule = problem.limits().derivation().orElseThrow();
    List<BuildInput> solutions =
        rule.timed().stream()
            .filter(example -> examples.whySkipped(example).isEmpty())
            .map(examples::input)
            .toList();
    Key data = Key.of(tests.stream().map(test -> test.key().get().hex()).toList());
    Duration slowest =
        solutions.stream()
            .flatMap(solution -> remembered(solution, data, tests).stream())
            .max(Comparator.naturalOrder())
            .orElseThrow(
                () ->
                    new JudgeException(
                        problem.id()
                            + " states no time limit, and none of its accepted solutions runs here to derive one from; give --time-limit"));
    Duration limit = rule.limitFor(slowest);
    notices.accept(
        problem.id()
            + " states no time limit; using "
            + Durations.format(limit)
            + ": its solutions' slowest run, "
            + Durations.format(slowest)
            + ", times "
            + rule.multiplier().toPlainString()
            + ", rounded up");
    return limit;
  }

  private Optional<Duration> remembered(BuildInput solution, Key data, List<PreparedTest> tests) {
    Limits limits = problem.limits().of(solution.language());
    Key key = Key.of(tools.key(solution).hex(), limits.toString(), data.hex());
    String millis =
        tools
            .outputs()
            .cached(
                "timings",
                key,
                () ->
                    Data.of(
                        slowestRun(solution, limits, tests)
                            .map(time -> Long.toString(time.toMillis()))
                            .orElse("")))
            .text();
    return millis.isEmpty()
        ? Optional.empty()
        : Optional.of(Duration.ofMillis(Long.parseLong(millis)));
  }

  /** Empty for a solution that does not compile here, or never ends: verify reports those. */
  private Optional<Duration> slowestRun(
      BuildInput solution, Limits limits, List<PreparedTest> tests) {
    Optional<Program> built = tools.tryToBuild(solution);
    if (built.isEmpty()) {
      return Optional.empty();
    }
    AtomicBoolean timedOut = new AtomicBoolean();
    try (Program program = built.get();
        Runner runner = program.open(limits)) {
      Function<PreparedTest, Run> run =
          test ->
              test.check() instanceof DialogueCheck dialogue
                  ? dialogue
                      .interactor()
                      .talk(program, limits, Duration.ZERO, test.input(), test.answer())
                      .run()
                  : runner.runFresh(Request.of(test.input()));
      List<Duration> times =
          tools
              .cores()
              .map(
                  tests,
                  limits,
                  test -> timedOut.get() ? Duration.ZERO : time(run.apply(test), timedOut));
      return timedOut.get() ? Optional.empty() : Optional.of(Collections.max(times));
    }
  }

  private static Duration time(Run run, AtomicBoolean timedOut) {
    try (run) {
      if (run.ending() instanceof Ending.Exceeded exceeded
          && (exceeded.limit() == LimitKind.CPU_TIME || exceeded.limit() == LimitKind.WALL_TIME)) {
        timedOut.set(true);
      }
      return run.usage().time();
    }
  }
}
