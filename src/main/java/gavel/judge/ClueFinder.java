package gavel.judge;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.Clue;
import gavel.judge.result.Outcome;
import gavel.problem.Verdict;
import gavel.run.Build;
import gavel.run.Program;
import gavel.source.BuildInput;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Gives a {@link Clue} to each hidden test that a program failed. What it runs decides nothing. */
record ClueFinder(PreparedProblem problem, BuildInput submission, GradeOptions options) {
  /** No further small input is tried once the program's runs have taken this long together. */
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  void attachTo(Marksheet sheet) {
    List<PreparedTest> failures = sheet.failures();
    List<PreparedTest> counted = failures.stream().filter(sheet::counts).toList();
    // A visible failure is already something to work on.
    Optional<PreparedTest> inNeed =
        counted.stream().allMatch(test -> test.group().hidden())
            ? counted.stream()
                .filter(test -> sheet.outcome(test).verdict() != Verdict.CE)
                .filter(problem.smallInputs()::canStandInFor)
                .findFirst()
            : Optional.empty();
    for (PreparedTest test : failures) {
      if (test.group().hidden()) {
        sheet.attach(
            test,
            Clue.of(
                sheet.outcome(test),
                inNeed
                    .filter(one -> one.name().equals(test.name()))
                    .flatMap(any -> firstFailing())));
      }
    }
  }

  /** The program is built only if an outcome is not stored. */
  private Optional<Clue.SmallInput> firstFailing() {
    Lazy<Program> program = new Lazy<>(this::build);
    Lazy<TestJudge> judge = new Lazy<>(() -> new TestJudge(problem, program.get(), false));
    try {
      Duration spent = Duration.ZERO;
      for (Supplier<PreparedTest> next : problem.smallInputs().tests()) {
        PreparedTest test = next.get();
        Outcome.Judged outcome =
            options.memo().recall(test).orElseGet(() -> run(test, judge.get()));
        spent = spent.plus(outcome.usage().wallTime());
        if (outcome.failed() || spent.compareTo(PATIENCE) > 0) {
          return outcome
              .evidence()
              .filter(any -> outcome.failed())
              .map(evidence -> new Clue.SmallInput(outcome.verdict(), evidence));
        }
      }
      return Optional.empty();
    } catch (JudgeException | BadInputException onlyAdvice) {
      // The marks did not need this reference or generator, so its fault must not cost them.
      return Optional.empty();
    } finally {
      judge.ifMade().ifPresent(TestJudge::close);
      program.ifMade().ifPresent(Program::close);
    }
  }

  private Program build() {
    if (problem.build(submission, options.cancellation()) instanceof Build.Built built) {
      return built.program();
    }
    throw new JudgeException(submission.name() + " no longer compiles");
  }

  private Outcome.Judged run(PreparedTest test, TestJudge judge) {
    Outcome outcome = judge.decide(test);
    options.cancellation().throwIfCancelled();
    if (!(outcome instanceof Outcome.Judged judged)) {
      throw new JudgeException(outcome.message().orElse(""));
    }
    Outcome.Judged located =
        new LimitLocator(problem, submission, options.cancellation())
            .locate(test, judged)
            .orElse(judged);
    options.memo().remember(test, located);
    return located;
  }
}
