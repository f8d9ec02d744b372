package gavel.judge.result;

import gavel.problem.Award;
import gavel.problem.Verdict;
import gavel.run.Build;
import gavel.run.RunnerKind;
import gavel.run.sandbox.Usage;
import java.util.List;
import java.util.Optional;

/** What came of one test. Only {@link Judged} can lead to a score. */
public sealed interface Outcome {
  Verdict verdict();

  default Margin margin() {
    return Margin.CLEAR;
  }

  /** The score that the checker gave an accepted output, or what a failure keeps. */
  default Optional<Award> award() {
    return Optional.empty();
  }

  /** What shows the reason for the verdict, unless that is hidden. */
  default Optional<Evidence> evidence() {
    return Optional.empty();
  }

  /** One line on why the test got its verdict, if that may be seen. */
  default Optional<String> message() {
    return evidence().map(Evidence::message);
  }

  /** Whether the test ran, or should have, and was not accepted. */
  default boolean failed() {
    return verdict() != Verdict.AC && verdict() != Verdict.SKIPPED;
  }

  /** Without anything that tells of the test's content. */
  Outcome concealed();

  /**
   * The test gave a verdict on the submission. A failure has evidence, unless its test is hidden.
   *
   * @param doubt why a person should look at it, in words that tell nothing of the test
   * @param missing for a failure, what the program imports that this machine lacks
   */
  record Judged(
      Verdict verdict,
      Usage usage,
      RunnerKind runner,
      Margin margin,
      Optional<Evidence> evidence,
      Optional<String> doubt,
      Optional<Award> award,
      Optional<String> missing)
      implements Outcome {
    /** With no score of a checker's, and nothing missing. */
    public Judged(
        Verdict verdict,
        Usage usage,
        RunnerKind runner,
        Margin margin,
        Optional<Evidence> evidence,
        Optional<String> doubt) {
      this(verdict, usage, runner, margin, evidence, doubt, Optional.empty(), Optional.empty());
    }

    /** For a test in which nothing ran. */
    public static Judged withoutARun(Verdict verdict, Evidence evidence) {
      return new Judged(
          verdict,
          Usage.NONE,
          RunnerKind.FRESH,
          Margin.CLEAR,
          Optional.of(evidence),
          Optional.empty());
    }

    public static Judged compileError(String message, Build.Failed failure) {
      String cause = failure.hints().stream().findFirst().orElse(failure.summary());
      List<String> more = failure.hints().stream().skip(1).toList();
      return withoutARun(
          Verdict.CE,
          Evidence.of(
              message + ": " + cause, more, failure.errors().isEmpty() ? "" : failure.messages()));
    }

    @Override
    public Judged concealed() {
      return new Judged(verdict, usage, runner, margin, Optional.empty(), doubt, award, missing);
    }

    public Judged withEvidence(Evidence other) {
      return new Judged(verdict, usage, runner, margin, Optional.of(other), doubt, award, missing);
    }

    public Judged withDoubt(String why) {
      return new Judged(verdict, usage, runner, margin, evidence, Optional.of(why), award, missing);
    }

    public Judged asCloseCall() {
      return new Judged(verdict, usage, runner, Margin.CLOSE_CALL, evidence, doubt, award, missing);
    }
  }

  /** gavel, the machine or the problem failed; the test is still ungraded. */
  record JudgeError(String reason) implements Outcome {
    @Override
    public Verdict verdict() {
      return Verdict.JE;
    }

    @Override
    public Optional<String> message() {
      return Optional.of(reason);
    }

    @Override
    public Outcome concealed() {
      return new JudgeError("the judge failed on a hidden test; --reveal shows why");
    }
  }

  record Skipped() implements Outcome {
    @Override
    public Verdict verdict() {
      return Verdict.SKIPPED;
    }

    @Override
    public Outcome concealed() {
      return this;
    }
  }
}
