package gavel.run.sandbox.posix;

import gavel.base.Os;
import gavel.run.sandbox.Exit;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/** Reads the status that wait4 gives. */
public final class Signals {
  public static final int SIGXFSZ = 25;
  public static final int SIGSYS = Os.CURRENT == Os.MACOS ? 12 : 31;

  private static final List<String> NAMES =
      List.of(
          (Os.CURRENT == Os.MACOS
                  ? "HUP INT QUIT ILL TRAP ABRT EMT FPE KILL BUS SEGV SYS PIPE ALRM TERM URG STOP TSTP CONT CHLD TTIN TTOU IO XCPU XFSZ VTALRM PROF WINCH INFO USR1 USR2"
                  : "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS")
              .split(" ", -1));

  /**
   * The signals that a program's own faults, timers and pipes cause. Any other signal had a sender.
   */
  private static final Set<String> FAULT_SIGNALS =
      Set.of(
          "SIGILL SIGTRAP SIGABRT SIGBUS SIGFPE SIGSEGV SIGPIPE SIGALRM SIGXFSZ SIGVTALRM SIGPROF SIGIO SIGSYS"
              .split(" "));

  private Signals() {}

  /** The signal that ended the process, or 0. */
  public static int in(int status) {
    return status & 0x7F;
  }

  /** By the name in an {@link Exit.Signal}. */
  public static int numberOf(String name) {
    return name.startsWith("SIG")
        ? NAMES.indexOf(name.substring("SIG".length())) + 1
        : Integer.parseInt(name.substring("signal ".length()));
  }

  public static Exit exit(int status, IntPredicate mayHaveCaused) {
    int signal = in(status);
    if (signal == 0) {
      return new Exit.Code((status >> 8) & 0xFF);
    }
    String name = signal <= NAMES.size() ? "SIG" + NAMES.get(signal - 1) : "signal " + signal;
    return FAULT_SIGNALS.contains(name) || mayHaveCaused.test(signal)
        ? new Exit.Signal(name)
        : new Exit.Killed(name);
  }
}
