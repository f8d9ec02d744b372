package gavel.run.sandbox;

/** How a process ended. */
public sealed interface Exit {
  /** Only Windows reports a stack overflow as a fault of its own kind. */
  static Exit stackOverflow() {
    return new Signal("STATUS_STACK_OVERFLOW");
  }

  default boolean isCode(int wanted) {
    return this instanceof Code code && code.value() == wanted;
  }

  record Code(int value) implements Exit {}

  /** Ended by a signal that it caused itself, such as {@code SIGSEGV}. */
  record Signal(String name) implements Exit {}

  /**
   * Ended by a signal from outside. Callers never see this: the sandbox either sent the signal
   * itself, or throws a judge error.
   */
  record Killed(String signal) implements Exit {}

  /** Ended by the sandbox for exceeding a limit, or found to have exceeded one. */
  record Stopped(LimitKind limit) implements Exit {}

  /** Ended because the caller no longer wanted it. */
  record Abandoned() implements Exit {}
}
