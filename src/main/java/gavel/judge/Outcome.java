package gavel.judge;

import gavel.problem.Verdict;
import gavel.program.RunnerKind;
import gavel.sandbox.Usage;
import java.util.Optional;

/** What came of one test. Only {@link Judged} can lead to a score. */
public sealed interface Outcome {
  Verdict verdict();

  default Margin margin() {
    return Margin.CLEAR;
  }

  /** What shows why, if that may be seen. */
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

  /** The submission answers for this. A failure has evidence, unless its test is hidden. */
  record Judged(
      Verdict verdict, Usage usage, RunnerKind runner, Margin margin, Optional<Evidence> evidence)
      implements Outcome {
    @Override
    public Outcome concealed() {
      return new Judged(verdict, usage, runner, margin, Optional.empty());
    }

    Judged asCloseCall() {
      return new Judged(verdict, usage, runner, Margin.CLOSE_CALL, evidence);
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
