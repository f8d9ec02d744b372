package gavel.run;

import gavel.base.ByteSize;
import gavel.base.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * How a JVM is given its stack. A frame shrinks to a fraction when its method is compiled, which
 * normally happens in the background, so the depth that fits in a stack varies from run to run. A
 * program that recurses deeply is therefore judged in a JVM that waits for its compiler.
 */
public enum JvmStack {
  /** The whole stack in an ordinary JVM, for a run that cannot be repeated. */
  PLAIN,
  /**
   * A fraction of the stack in an ordinary JVM, which stops at the first overflow, even a caught
   * one. A recursion that fits here also fits in the two modes below.
   */
  TRIAL,
  /**
   * The whole stack, with small frames that are the same in every run. The JIT compiler assumes
   * nothing about branches that have not run yet, such as the return from a deep recursion.
   */
  CAUTIOUS,
  /**
   * As {@link #CAUTIOUS}, but the JIT compiler may speculate: returns are slower, and loops faster.
   */
  SPECULATIVE;

  /** The ending of a trial that may have run out of stack, and so has to be repeated. */
  static final Ending UNDECIDED = Ending.Crashed.of("undecided", "has to be run again");

  /** The most that -Xss takes. */
  public static final ByteSize LARGEST = ByteSize.megabytes(1024);

  private static final int TRIAL_DIVISOR = 16;
  private static final long SMALLEST_KB = 512;

  public List<String> options(ByteSize stack) {
    long whole = Collections.min(List.of(stack, LARGEST)).toKilobytes();
    if (this == TRIAL) {
      return List.of(
          "-Xss" + Math.max(SMALLEST_KB, whole / TRIAL_DIVISOR) + "k",
          "-D" + ThreadStacks.DIVISOR + "=" + TRIAL_DIVISOR,
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:AbortVMOnException=java.lang.StackOverflowError",
          // The report would list every frame, and its summary would reach an interactor.
          "-XX:+SuppressFatalErrorMessage");
    }
    List<String> options = new ArrayList<>(List.of("-Xss" + whole + "k"));
    if (this != PLAIN) {
      options.addAll(List.of("-Xbatch", "-XX:-TieredCompilation", "-XX:MaxRecursiveInlineLevel=3"));
    }
    if (this == CAUTIOUS) {
      options.addAll(List.of("-XX:PerMethodTrapLimit=0", "-XX:PerBytecodeTrapLimit=0"));
    }
    return options;
  }

  /** A JVM that stops itself says nothing: it exits with 1, or aborts if it may dump its core. */
  static boolean mayHaveStoppedItself(Ending ending) {
    return ending.isExitWith(1)
        || (ending instanceof Ending.Crashed crash && crash.kind().equals("SIGABRT"));
  }

  /**
   * Tries the modes in turn, returns the attempt that counts, and closes the runs of the others. A
   * program that needs no JVM is attempted once.
   */
  public static <T> T decide(Function<JvmStack, T> attempt, Function<T, Run> runOf, Limits limits) {
    T trial = attempt.apply(TRIAL);
    if (!(runOf.apply(trial).ending() instanceof Ending.Crashed crash && crash.equals(UNDECIDED))) {
      return trial;
    }
    runOf.apply(trial).close();
    T cautious = attempt.apply(CAUTIOUS);
    Run first = runOf.apply(cautious);
    if (first.usage().time().compareTo(limits.time()) <= 0) {
      return cautious;
    }
    T speculative;
    try {
      speculative = attempt.apply(SPECULATIVE);
    } catch (RuntimeException e) {
      first.close();
      throw e;
    }
    Run second = runOf.apply(speculative);
    boolean isQuicker = second.usage().time().compareTo(first.usage().time()) < 0;
    (isQuicker ? first : second).close();
    return isQuicker ? speculative : cautious;
  }
}
