package gavel.prepare;

import gavel.core.Durations;
import gavel.core.JudgeException;
import gavel.core.Parallel;
import gavel.language.Source;
import gavel.problem.Problem;
import gavel.problem.ProblemLimits;
import gavel.program.Build;
import gavel.program.Ending;
import gavel.program.Limits;
import gavel.program.Program;
import gavel.program.Request;
import gavel.program.Run;
import gavel.program.Runner;
import gavel.sandbox.LimitKind;
import gavel.store.Data;
import gavel.store.Key;
import gavel.workbench.Workbench;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;

/** Finds the time limit of a package that states none, by timing its solutions. */
final class DerivedTime {
  private final Problem problem;
  private final Workbench workbench;
  private final ExampleSources examples;
  private final Consumer<String> notices;

  DerivedTime(
      Problem problem, Workbench workbench, ExampleSources examples, Consumer<String> notices) {
    this.problem = problem;
    this.workbench = workbench;
    this.examples = examples;
    this.notices = notices;
  }

  Duration measure(List<PreparedTest> tests) {
    ProblemLimits.Derivation rule = problem.limits().derivation().orElseThrow();
    List<Source> solutions =
        rule.timed().stream()
            .filter(example -> examples.whySkipped(example).isEmpty())
            .map(examples::source)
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

  private Optional<Duration> remembered(Source solution, Key data, List<PreparedTest> tests) {
    Limits limits = problem.limits().of(solution.language());
    Key key =
        Key.of(
            solution.key().hex(),
            workbench.fingerprint(solution.language()).hex(),
            limits.toString(),
            data.hex());
    String millis =
        ToolOutputs.cached(
                workbench,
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
  private Optional<Duration> slowestRun(Source solution, Limits limits, List<PreparedTest> tests) {
    if (!(workbench.build(solution) instanceof Build.Built built)) {
      return Optional.empty();
    }
    AtomicBoolean timedOut = new AtomicBoolean();
    try (Program program = built.program();
        Runner runner = program.open(limits)) {
      Function<PreparedTest, Run> run =
          test ->
              test.kind() instanceof TestKind.Dialogue dialogue
                  ? dialogue
                      .interactor()
                      .talk(program, limits, Duration.ZERO, test.input(), test.answer())
                      .run()
                  : runner.runFresh(Request.of(test.input()));
      List<Duration> times =
          Parallel.map(
              tests,
              workbench.jobs(limits),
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
