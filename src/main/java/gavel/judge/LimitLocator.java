package gavel.judge;

import gavel.base.ByteSize;
import gavel.base.Cancellation;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.ProgramUnderTest;
import gavel.judge.result.Evidence;
import gavel.judge.result.Outcome;
import gavel.problem.Verdict;
import gavel.run.Samples;
import gavel.source.BuildInput;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;

/**
 * Finds the line at which a program exceeds a limit, by running a failed test once more under a
 * sampler. That run adds to the evidence, and decides nothing.
 */
record LimitLocator(PreparedProblem problem, BuildInput submission, Cancellation job) {
  private static final Set<Verdict> LIMITS = Set.of(Verdict.TLE, Verdict.MLE, Verdict.OLE);
  private static final Duration LONGEST_RUN = Duration.ofSeconds(5);
  private static final Pattern PRINTS = Pattern.compile("print|put[sc]|cout|cerr|write");

  /** A request for less than one part in so many of the limit was only the last of many. */
  private static final int NOTABLE_SHARE = 4;

  /** For each kind of limit, the first visible test that counts and exceeded it. */
  void locateIn(Marksheet sheet) {
    Set<Verdict> seen = EnumSet.noneOf(Verdict.class);
    for (PreparedTest test : sheet.failures()) {
      if (!test.group().hidden()
          && sheet.counts(test)
          && sheet.outcome(test) instanceof Outcome.Judged failure
          && seen.add(failure.verdict())) {
        locate(test, failure).ifPresent(located -> sheet.record(test, located));
      }
    }
  }

  /**
   * The same outcome with a line in its evidence, if the test exceeded a limit and a line is found.
   */
  Optional<Outcome.Judged> locate(PreparedTest test, Outcome.Judged failure) {
    Optional<Evidence> evidence = failure.evidence().filter(known -> known.fault().isEmpty());
    if (!LIMITS.contains(failure.verdict()) || evidence.isEmpty()) {
      return Optional.empty();
    }
    Limits usual = problem.limits(submission.language());
    Limits limits = usual.withTime(ObjectUtils.min(usual.time(), LONGEST_RUN));
    List<Verdict> again = new ArrayList<>();
    Samples samples;
    try {
      samples =
          problem.sample(
              submission,
              job,
              program -> {
                try (ProgramUnderTest tested = new ProgramUnderTest(program, limits, false)) {
                  test.check().runAlone(test, tested).ifPresent(again::add);
                }
              });
    } catch (JudgeException onlyAdvice) {
      return Optional.empty();
    }
    job.throwIfCancelled();
    // Under a sampler, a request that is refused ends in a crash.
    boolean wasRefused = samples.refused().isPresent() && again.contains(Verdict.RE);
    if (!again.contains(failure.verdict()) && !(failure.verdict() == Verdict.MLE && wasRefused)) {
      return Optional.empty();
    }
    List<SourceLine> printing = failure.verdict() == Verdict.OLE ? printing(samples) : List.of();
    if (!printing.isEmpty()) {
      return Optional.of(
          failure.withEvidence(located(evidence.get(), "it kept printing near ", printing)));
    }
    List<SourceLine> stack = failure.verdict() == Verdict.MLE ? samples.last() : samples.busiest();
    return stack.isEmpty()
        ? Optional.empty()
        : Optional.of(
            failure.withEvidence(
                located(evidence.get(), event(failure.verdict(), samples, limits), stack)));
  }

  /** The busiest line that prints. A loop may well spend more time on another. */
  private List<SourceLine> printing(Samples samples) {
    Set<SourceLine> prints = new HashSet<>();
    for (SourceFile file : submission.source().files()) {
      List<String> lines = file.text().lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        if (PRINTS.matcher(lines.get(i)).find()) {
          prints.add(new SourceLine(file.name(), i + 1));
          prints.add(new SourceLine(file.simpleName(), i + 1));
        }
      }
    }
    return new Samples(
            samples.stacks().stream().filter(stack -> prints.contains(stack.get(0))).toList(),
            Optional.empty())
        .busiest();
  }

  /** What happened, in words that a place completes. */
  private static String event(Verdict verdict, Samples samples, Limits limits) {
    if (verdict != Verdict.MLE) {
      return "it spent its time at ";
    }
    return samples
        .refused()
        .filter(size -> size.exceeds(new ByteSize(limits.memory().bytes() / NOTABLE_SHARE)))
        .map(size -> "it asked for " + size + " in one piece at ")
        .orElse("the memory ran out near ");
  }

  private static Evidence located(Evidence evidence, String event, List<SourceLine> stack) {
    SourceLine line = stack.get(0);
    String caller =
        stack.stream()
            .filter(other -> !other.equals(line))
            .findFirst()
            .map(other -> ", called from " + other)
            .orElse("");

    return evidence.located(
        event + line + caller, new Evidence.Remark(line, 0, event + "this line"));
  }
}
