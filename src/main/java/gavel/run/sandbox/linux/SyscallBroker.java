package gavel.run.sandbox.linux;

import gavel.base.ByteSize;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.ProcessQuota;
import gavel.run.sandbox.posix.Libc;
import gavel.run.sandbox.posix.OpenFile;
import gavel.run.sandbox.posix.Proc;
import gavel.run.sandbox.posix.ProcessGroup;
import gavel.run.sandbox.posix.Signals;
import java.io.Closeable;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Decides the system calls that a seccomp filter cannot: whether a signal's target is allowed, and
 * whether a new thread exceeds the limit. It also records the calls that explain how a program
 * ended.
 */
final class SyscallBroker implements Closeable {
  private static final long RECEIVE = 0xC0502100L;
  private static final long SEND = 0xC0182101L;
  private static final long CONTINUE = 1L << 32;
  private static final long REFUSE = Integer.toUnsignedLong(-LinuxCalls.EPERM);

  /** SIGSTOP, SIGTSTP, SIGTTIN and SIGTTOU. */
  private static final List<Integer> STOPPING_SIGNALS = List.of(19, 20, 21, 22);

  private final Optional<OpenFile> listener;
  private final ProcessGroup group;
  private final SyscallPolicy policy;
  private final Command command;
  private final boolean isKeptFromTmp;
  private final Set<Integer> ownSignals = new HashSet<>();
  private int threadsUntilRecount = ProcessQuota.TASKS - 1;
  private final Set<Integer> awaited = new HashSet<>();
  private final Set<Integer> exited = new HashSet<>();
  private boolean tooManyTasks;
  private boolean neededTmp;
  private boolean orderedASignal;

  SyscallBroker(
      Optional<OpenFile> listener,
      ProcessGroup group,
      SyscallPolicy policy,
      Command command,
      boolean isKeptFromTmp) {
    this.isKeptFromTmp = isKeptFromTmp;
    this.command = command;
    this.listener = listener;
    this.group = group;
    this.policy = policy;
  }

  /** The descriptor to poll, or -1, which poll ignores. */
  int descriptor() {
    return listener.map(OpenFile::number).orElse(-1);
  }

  /**
   * Answers one waiting call. A call that goes ahead is judged by its registers alone, which the
   * caller cannot change meanwhile.
   */
  void answer() {
    // struct seccomp_notif: id, pid and flags, call and architecture, instruction pointer,
    // arguments.
    long[] request = new long[10];
    if (LinuxCalls.ioctl(descriptor(), RECEIVE, request) < 0) {
      return;
    }
    int call = (int) request[2];
    OwnFileCalls files = new OwnFileCalls((int) request[1], command);
    long[] arguments = Arrays.copyOfRange(request, 4, request.length);
    for (String name : OwnFileCalls.NAMES) {
      if (policy.is(name, call)) {
        reply(request[0], Integer.toUnsignedLong(-files.make(name, arguments)));
        return;
      }
    }
    for (String name : OwnFileCalls.CREATING) {
      if (policy.is(name, call)) {
        // Landlock judges the call, so a program gains nothing if it changes the path meanwhile.
        if (isKeptFromTmp && files.createsInTmp(name, arguments)) {
          neededTmp = true;
          group.kill();
        }
        reply(request[0], CONTINUE);
        return;
      }
    }
    if (policy.is("mmap", call) || policy.is("mremap", call)) {
      reportHugeRequest((int) request[1], request[policy.is("mmap", call) ? 5 : 6]);
      reply(request[0], REFUSE);
      return;
    }
    boolean permitted =
        permits(
            call,
            (int) request[1],
            (int) request[4],
            (int) request[policy.is("tgkill", call) ? 6 : 5]);
    reply(request[0], permitted ? CONTINUE : REFUSE);
  }

  /** With no error and no flag, the call is not made, and returns 0. */
  private void reply(long request, long errorAndFlags) {
    // struct seccomp_notif_resp: id, value, error and flags.
    LinuxCalls.ioctl(descriptor(), SEND, new long[] {request, 0, errorAndFlags});
  }

  private boolean permits(int call, int caller, int first, int signal) {
    if (policy.is("clone", call) && (first & SyscallPolicy.CLONE_THREAD) != 0) {
      return permitsThread();
    }
    if (SyscallPolicy.SIGNALLING.stream().anyMatch(name -> policy.is(name, call))) {
      return permitsSignal(first, signal);
    }
    if (policy.is("wait4", call)) {
      awaited.add(first);
    } else if (policy.is("exit_group", call)) {
      exited.add(caller);
    } else {
      orderedASignal = true;
    }
    return true;
  }

  /** The filter asks only about a mapping that is too large. */
  private void reportHugeRequest(int caller, long size) {
    command.spectator().hugeRequests().ifPresent(listener -> listener.accept(new ByteSize(size)));
    if (group.contains(caller)) {
      Libc.kill(caller, Signals.SIGSYS);
    }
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

  /**
   * Whether the program sent this signal, or asked the kernel to send it some signal later, as with
   * a timer.
   */
  boolean mayHaveCaused(int signal) {
    return orderedASignal || sent(signal);
  }

  /** If this is true, a stopped program must have been suspended from outside. */
  boolean cannotHaveStoppedItself() {
    return listener.isPresent() && STOPPING_SIGNALS.stream().noneMatch(this::mayHaveCaused);
  }

  boolean sawEveryChildExit() {
    return listener.isPresent() && exited.containsAll(awaited);
  }

  boolean stoppedForTmp() {
    return neededTmp;
  }

  boolean stoppedForTasks() {
    return tooManyTasks;
  }

  @Override
  public void close() {
    listener.ifPresent(OpenFile::close);
  }
}
