package gavel.sandbox.linux;

import gavel.sandbox.ProcessQuota;
import java.io.Closeable;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Decides the calls that a filter cannot: whom a signal is for, and whether a thread is one too
 * many.
 */
final class Broker implements Closeable {
  private static final long RECEIVE = 0xC0502100L;
  private static final long SEND = 0xC0182101L;
  private static final long CONTINUE = 1L << 32;

  private final Optional<OpenFile> listener;
  private final ProcessGroup group;
  private final SyscallPolicy policy;
  private final Set<Integer> ownSignals = new HashSet<>();
  private int threadsUntilRecount = ProcessQuota.TASKS - 1;
  private boolean tooManyTasks;

  Broker(Optional<OpenFile> listener, ProcessGroup group, SyscallPolicy policy) {
    this.listener = listener;
    this.group = group;
    this.policy = policy;
  }

  /** To poll; poll ignores -1. */
  int descriptor() {
    return listener.map(OpenFile::number).orElse(-1);
  }

  /**
   * Answers one waiting call. It judges by registers alone, which the caller cannot change
   * meanwhile.
   */
  void answer() {
    // struct seccomp_notif: id, pid and flags, call and architecture, instruction pointer,
    // arguments.
    long[] request = new long[10];
    if (Libc.ioctl(descriptor(), RECEIVE, request) < 0) {
      return;
    }
    int call = (int) request[2];
    boolean permitted =
        policy.is("clone", call)
            ? permitsThread()
            : permitsSignal((int) request[4], (int) request[policy.is("tgkill", call) ? 6 : 5]);
    // struct seccomp_notif_resp: id, value, error and flags.
    Libc.ioctl(
        descriptor(),
        SEND,
        new long[] {request[0], 0, permitted ? CONTINUE : Integer.toUnsignedLong(-Libc.EPERM)});
  }

  private boolean permitsThread() {
    if (threadsUntilRecount <= 0) {
      threadsUntilRecount =
          ProcessQuota.TASKS
              - group.members().stream()
                  .flatMap(pid -> Proc.stat(pid).stream())
                  .mapToInt(Proc.Stat::threads)
                  .sum();
    }
    if (threadsUntilRecount-- > 0) {
      return true;
    }
    tooManyTasks = true;
    group.kill();
    return false;
  }

  private boolean permitsSignal(int target, int signal) {
    boolean permitted = group.contains(target) || !policy.contains();
    if (permitted && signal >= 0 && signal <= 64) {
      ownSignals.add(signal);
    }
    return permitted;
  }

  /** Tells a program that kills itself from one that the kernel ended. */
  boolean sent(int signal) {
    return ownSignals.contains(signal);
  }

  boolean stoppedForTasks() {
    return tooManyTasks;
  }

  @Override
  public void close() {
    listener.ifPresent(OpenFile::close);
  }
}
