package gavel.judge;

import gavel.core.Parallel;
import gavel.judge.GradeOptions.Flag;
import gavel.prepare.PreparedTest;
import gavel.problem.Group;
import gavel.program.RunnerKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Runs one submission's tests in parallel, with the results that running them in order would give.
 */
final class Schedule {
  private final List<PreparedTest> tests;
  private final GradeOptions options;
  private final Supplier<Trial> trial;
  private final Map<Integer, Outcome> outcomes = new HashMap<>();
  private final List<TestResult> announced = new ArrayList<>();
  private final Map<Group, Integer> firstFailureOfExtra = new HashMap<>();
  private int firstCountedFailure = Integer.MAX_VALUE;

  /** {@code trial} is not asked for while the memo knows every outcome. */
  Schedule(List<PreparedTest> tests, GradeOptions options, Supplier<Trial> trial) {
    this.tests = tests;
    this.options = options;
    this.trial = trial;
  }

  static boolean counts(PreparedTest test, GradeOptions options) {
    return !test.group().extra() || options.has(Flag.STRICT);
  }

  List<TestResult> run(int jobs) {
    Parallel.map(
        IntStream.range(0, tests.size()).boxed().toList(),
        jobs,
        index -> record(index, decide(index)));
    return announced;
  }

  private Outcome decide(int index) {
    if (isCutOff(index)) {
      return new Outcome.Skipped();
    }
    PreparedTest test = tests.get(index);
    Optional<Outcome.Judged> recalled = options.memo().recall(test);
    Outcome outcome = recalled.isPresent() ? recalled.get() : trial.get().judge(test);
    if (outcome instanceof Outcome.Judged judged
        && judged.failed()
        && judged.runner() != RunnerKind.FRESH
        && mayBeFirstFailure(index)) {
      outcome = trial.get().judgeFresh(test);
    }
    if (outcome instanceof Outcome.Judged judged && !recalled.equals(Optional.of(judged))) {
      options.memo().remember(test, judged);
    }
    return outcome;
  }

  private synchronized boolean mayBeFirstFailure(int index) {
    return tests.get(index).group().extra() || index < firstCountedFailure;
  }

  private synchronized boolean isCutOff(int index) {
    return index > firstFailureOfExtra.getOrDefault(tests.get(index).group(), Integer.MAX_VALUE)
        || (options.has(Flag.FAIL_FAST) && index > firstCountedFailure);
  }

  private synchronized Outcome record(int index, Outcome outcome) {
    PreparedTest test = tests.get(index);
    outcomes.put(index, outcome);
    if (outcome.failed() && test.group().extra()) {
      firstFailureOfExtra.merge(test.group(), index, Math::min);
    }
    if (outcome.failed() && counts(test, options)) {
      firstCountedFailure = Math.min(firstCountedFailure, index);
    }
    announceInOrder();
    return outcome;
  }

  /** A test that ran ahead of the failure that cuts it off is skipped after all. */
  private void announceInOrder() {
    for (int next = announced.size(); outcomes.containsKey(next); next++) {
      PreparedTest test = tests.get(next);
      Outcome outcome = isCutOff(next) ? new Outcome.Skipped() : outcomes.get(next);
      TestResult result = new TestResult(test.name(), test.group(), counts(test, options), outcome);
      TestResult shown = options.has(Flag.REVEAL) ? result : result.concealed();
      announced.add(shown);
      options.listener().finished(shown);
    }
  }
}
