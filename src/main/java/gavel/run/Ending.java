package gavel.run;

import gavel.base.Durations;
import gavel.base.Limits;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.ProcessQuota;
import gavel.run.sandbox.Usage;
import gavel.source.SourceLine;
import java.util.Optional;

/** How a run ended, in the terms of its language. */
public sealed interface Ending {
  /** Completes "the program ...". */
  String describe(Limits limits);

  /** If no CPU time was measured, the limit may have been enforced on wall time. */
  default String describe(Limits limits, Usage usage) {
    return equals(new Exceeded(LimitKind.CPU_TIME)) && usage.cpuTime().isEmpty()
        ? "exceeded its time limit of " + Durations.format(limits.time())
        : describe(limits);
  }

  default boolean isExitWith(int code) {
    return this instanceof Exited exited && exited.code() == code;
  }

  record Exited(int code) implements Ending {
    @Override
    public String describe(Limits limits) {
      return "exited with code " + code;
    }
  }

  /**
   * An uncaught exception or a fatal signal.
   *
   * @param kind the exception's type or the signal's name: equal for crashes of the same kind
   * @param summary one line, such as "threw java.lang.ArithmeticException: / by zero"
   * @param trace the stack trace, or ""
   */
  record Crashed(
      String kind, String summary, String trace, Optional<SourceLine> line, Optional<String> hint)
      implements Ending {
    public Crashed withHint(String other) {
      return new Crashed(kind, summary, trace, line, Optional.of(other));
    }

    public static Crashed of(String kind, String summary) {
      return new Crashed(kind, summary, "", Optional.empty(), Optional.empty());
    }

    @Override
    public String describe(Limits limits) {
      return summary + line.map(place -> " at " + place).orElse("");
    }
  }

  record Exceeded(LimitKind limit) implements Ending {
    @Override
    public String describe(Limits limits) {
      return switch (limit) {
        case CPU_TIME -> "used more than " + Durations.format(limits.time()) + " of CPU time";
        case WALL_TIME ->
            "was idle (asleep or waiting) until the wall limit of "
                + Durations.format(limits.wallTime());
        case MEMORY -> "needed more than " + limits.memory() + " of memory";
        case OUTPUT -> "printed more than " + limits.output();
        case SCRATCH -> "wrote more than " + Limits.SCRATCH + " of files";
        case TASKS -> "started more than " + ProcessQuota.TASKS + " processes and threads";
      };
    }
  }
}
