package gavel.run.sandbox;

/** How a process ended. */
public sealed interface Exit {
  /** Windows tells this from other faults itself. */
  static Exit stackOverflow() {
    return new Signal("STATUS_STACK_OVERFLOW");
  }

  record Code(int value) implements Exit {}

  /** Ended by a signal that it caused itself, such as {@code SIGSEGV}. */
  record Signal(String name) implements Exit {}

  /**
   * Ended by a signal from outside. Only the sandbox sees this: it is its own kill, or a judge
   * error.
   */
  record Killed(String signal) implements Exit {}

  /** Ended by the sandbox, or found past a limit when it ended. */
  record Stopped(LimitKind limit) implements Exit {}

  /** Ended because the caller no longer wanted it. */
  record Abandoned() implements Exit {}
}
