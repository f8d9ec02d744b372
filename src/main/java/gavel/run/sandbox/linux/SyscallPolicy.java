package gavel.run.sandbox.linux;

import static gavel.run.sandbox.linux.Bpf.ALLOW;
import static gavel.run.sandbox.linux.Bpf.ASK_SUPERVISOR;
import static gavel.run.sandbox.linux.Bpf.KILL_WITH_SIGSYS;
import static gavel.run.sandbox.linux.Bpf.SKIP;
import static gavel.run.sandbox.linux.Bpf.argument;
import static gavel.run.sandbox.linux.Bpf.fail;
import static gavel.run.sandbox.linux.Bpf.ifAbove;
import static gavel.run.sandbox.linux.Bpf.ifAnyBit;
import static gavel.run.sandbox.linux.Bpf.ifAnyOf;
import static gavel.run.sandbox.linux.Bpf.ifEqual;
import static gavel.run.sandbox.linux.Bpf.ifSizeAbove;
import static java.util.Objects.requireNonNull;

import gavel.run.sandbox.Command;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds the seccomp filter: the rules that limits need and, for containment, those that Landlock
 * lacks.
 */
final class SyscallPolicy {
  private static final int PROT_WRITE = 0x2;
  private static final int MAP_ANONYMOUS = 0x20;

  /** MAP_FIXED, MAP_NORESERVE, MAP_GROWSDOWN and MAP_STACK reserve addresses rather than memory. */
  private static final int MAP_ONLY_RESERVING = 0x10 | 0x4000 | 0x100 | 0x20000;

  static final int CLONE_THREAD = 0x10000;
  static final List<String> SIGNALLING = List.of("kill", "tkill", "tgkill");
  private static final int SIGCHLD = 17;
  private static final int EXIT_SIGNAL_BITS = 0xFF;
  private static final int RLIMIT_CPU = 0;
  private static final int CLONE_NEW_NAMESPACES = 0x7E020000;
  private static final int O_TRUNC = 0x200;
  private static final int O_CREAT_OR_TMPFILE = 0x40 | 0x400000;
  private static final int O_WRONLY = 1;
  private static final int O_RDWR = 2;
  private static final int SOCKET_TYPE_BITS = 0xF;

  /** SOCK_STREAM, and SOCK_SEQPACKET, with which Rust starts a process. */
  private static final List<Integer> CONNECTED_SOCKET_TYPES = List.of(1, 5);

  /** TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX and FIOCLEX. */
  private static final List<Integer> HARMLESS_IOCTLS =
      List.of(0x5401, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451);

  /**
   * F_SETOWN and F_SETOWN_EX aim SIGIO at any process, and F_SETSIG makes it any signal; F_SETLEASE
   * stalls others who open a file.
   */
  private static final List<Integer> HARMFUL_FCNTLS = List.of(8, 10, 15, 1024);

  /** Setting and reading a thread's name, and adopting one's own orphans. */
  private static final List<Integer> HARMLESS_PRCTLS = List.of(15, 16, 36);

  /**
   * Calls above this are recent, and libraries fall back to older ones if told that they are
   * absent.
   */
  private static final int LAST_LONGSTANDING_CALL = 423;

  /** What the filter adds to the limits. */
  enum Containment {
    NONE,
    /**
     * Containment with no rule for signals, as Landlock's scopes or separate users confine those.
     */
    WITHOUT_SIGNALS,
    WITH_SIGNALS;

    /** An ABI of 0 means limits only. */
    static Containment beside(int landlockAbi) {
      return landlockAbi == 0
          ? NONE
          : landlockAbi < Landlock.ABI_WITH_SCOPES ? WITH_SIGNALS : WITHOUT_SIGNALS;
    }
  }

  private final Architecture architecture;
  private final Containment containment;
  private final Map<String, Integer> numbers;
  private final Bpf byNumberAlone;

  SyscallPolicy(Architecture architecture, Containment containment) {
    this.architecture = architecture;
    this.containment = containment;
    numbers = architecture.permittedCalls();
    byNumberAlone = contains() ? allowOnly(numbers.values()) : ALLOW;
  }

  boolean contains() {
    return containment != Containment.NONE;
  }

  boolean is(String call, int number) {
    return numbers.getOrDefault(call, -1) == number;
  }

  /** {@code supervised} says whether a {@link SyscallBroker} will answer for the filter. */
  Bpf filter(Command command, int group, boolean supervised) {
    Map<String, Bpf> rules = new HashMap<>();
    addLimits(rules, command, group, supervised);
    if (contains()) {
      addContainment(rules, command);
    }
    if (supervised) {
      addMonitoredCalls(rules, command.role());
    }
    Bpf chain = byNumberAlone;
    for (Map.Entry<String, Bpf> rule : rules.entrySet()) {
      Integer number = numbers.get(rule.getKey());
      chain = number == null ? chain : ifEqual(Bpf.CALL, number, rule.getValue(), chain);
    }
    return ifEqual(
        Bpf.ARCHITECTURE,
        architecture.auditCode,
        chain,
        contains() ? fail(LinuxCalls.ENOSYS) : ALLOW);
  }

  private void addLimits(Map<String, Bpf> rules, Command command, int group, boolean supervised) {
    // A huge allocation kills the program. If the kernel refused it, the crash would look like any
    // other.
    long memory = command.quota().largestRequest().bytes();
    Bpf refusal =
        supervised && command.spectator().hugeRequests().isPresent()
            ? ASK_SUPERVISOR
            : KILL_WITH_SIGSYS;
    Bpf tooLarge = ifSizeAbove(argument(1), memory, refusal, ALLOW);
    Bpf ifWritable = ifAnyBit(argument(2), PROT_WRITE, tooLarge, ALLOW);
    rules.put(
        "mmap",
        ifAnyBit(
            argument(3),
            MAP_ONLY_RESERVING,
            ALLOW,
            ifAnyBit(argument(3), MAP_ANONYMOUS, ifWritable, ALLOW)));
    rules.put("mremap", ifSizeAbove(argument(2), memory, refusal, ALLOW));

    // Nothing leaves the process group, so one signal ends the whole tree.
    rules.put("setsid", SKIP);
    rules.put("setpgid", ifEqual(argument(1), group, ALLOW, SKIP));

    // A filter cannot read clone3's flags; the C library falls back to clone. Forks are only
    // sampled: unlike thread creation they run with signals unblocked, and could fail with EINTR.
    rules.put("clone3", fail(LinuxCalls.ENOSYS));
    rules.put(
        "clone", supervised ? ifAnyBit(argument(0), CLONE_THREAD, ASK_SUPERVISOR, ALLOW) : ALLOW);

    boolean needsGuard = containment == Containment.WITH_SIGNALS;
    for (String call : SIGNALLING) {
      rules.put(call, supervised ? ASK_SUPERVISOR : needsGuard ? fail(LinuxCalls.EPERM) : ALLOW);
    }
  }

  /**
   * Reports to the broker the calls that show whether the program or the machine caused an ending.
   */
  private static void addMonitoredCalls(Map<String, Bpf> rules, Command.Role role) {
    // Each of these has the kernel send a signal later, which would look as if it came from
    // outside.
    rules.put("timer_create", ASK_SUPERVISOR);
    rules.put("setrlimit", ifEqual(argument(0), RLIMIT_CPU, ASK_SUPERVISOR, ALLOW));
    Bpf ownLimit = ifEqual(argument(1), RLIMIT_CPU, ASK_SUPERVISOR, ALLOW);
    rules.put(
        "prlimit64",
        ifEqual(
            argument(0),
            0,
            ifSizeAbove(argument(2), 0, ownLimit, ALLOW),
            rules.getOrDefault("prlimit64", ALLOW)));
    Bpf usual = requireNonNull(rules.get("clone"));
    rules.put(
        "clone",
        Bpf.ifMaskedIsAnyOf(
            argument(0),
            EXIT_SIGNAL_BITS,
            List.of(0, SIGCHLD),
            usual,
            ifAnyBit(argument(0), CLONE_NEW_NAMESPACES, usual, ASK_SUPERVISOR)));
    if (role.managesItsFiles() && rules.containsKey("chmod")) {
      OwnFileCalls.NAMES.forEach(call -> rules.put(call, ASK_SUPERVISOR));
      rules.put("mkdir", ASK_SUPERVISOR);
      rules.put("mkdirat", ASK_SUPERVISOR);
      rules.put("open", truncatesOnlyWhatItMayWrite(argument(1), asksIfCreating(argument(1))));
      rules.put("openat", truncatesOnlyWhatItMayWrite(argument(2), asksIfCreating(argument(2))));
    }
    if (role.builds()) {
      // The launching shells end before the broker listens, so their calls must not match: they
      // wait for no particular pid, and exit with other codes.
      rules.put("wait4", ifAbove(argument(0), Integer.MAX_VALUE, ALLOW, ASK_SUPERVISOR));
      rules.put("exit_group", ifAnyOf(argument(0), List.of(0, 1, 4), ASK_SUPERVISOR, ALLOW));
    }
  }

  private static void addContainment(Map<String, Bpf> rules, Command command) {
    Command.Role role = command.role();
    Bpf denied = fail(LinuxCalls.EPERM);
    rules.merge(
        "clone",
        denied,
        (limited, refusal) -> ifAnyBit(argument(0), CLONE_NEW_NAMESPACES, refusal, limited));
    rules.put("setns", command.hasOwnTmp() ? ALLOW : denied);
    rules.put("socket", fail(LinuxCalls.EACCES));
    // A datagram socket could send to any address, even as one of a pair.
    rules.put(
        "socketpair",
        Bpf.ifMaskedIsAnyOf(
            argument(1), SOCKET_TYPE_BITS, CONNECTED_SOCKET_TYPES, ALLOW, fail(LinuxCalls.EACCES)));
    rules.put("ioctl", ifAnyOf(argument(1), HARMLESS_IOCTLS, ALLOW, fail(LinuxCalls.ENOTTY)));
    rules.put("fcntl", ifAnyOf(argument(1), HARMFUL_FCNTLS, denied, ALLOW));
    rules.put("prctl", ifAnyOf(argument(0), HARMLESS_PRCTLS, ALLOW, fail(LinuxCalls.EINVAL)));
    rules.put("prlimit64", ifEqual(argument(0), 0, ALLOW, denied));
    // Both take space that gavel cannot see from outside. Libraries fall back to other calls.
    rules.put("fallocate", fail(LinuxCalls.EOPNOTSUPP));
    rules.put("memfd_create", fail(LinuxCalls.ENOSYS));
    rules.put("open", truncatesOnlyWhatItMayWrite(argument(1), ALLOW));
    rules.put("openat", truncatesOnlyWhatItMayWrite(argument(2), ALLOW));
    // A filter cannot see paths, so modes, owners and times cannot be changed anywhere. Linkers, cp
    // -p and touch expect these calls to work, so a build is told that they did.
    // So does make, which sets its ids to what they are for each command.
    for (String call :
        List.of(
            "chmod",
            "fchmod",
            "fchmodat",
            "chown",
            "fchown",
            "fchownat",
            "utimensat",
            "setresuid",
            "setresgid")) {
      rules.put(call, role.builds() || role.managesItsFiles() ? SKIP : denied);
    }
    // Landlock covers it only from ABI 3.
    rules.put("truncate", denied);
    // With this error, cp -p goes on without access control lists.
    rules.put("fsetxattr", fail(LinuxCalls.EOPNOTSUPP));
    rules.put("setxattr", fail(LinuxCalls.EOPNOTSUPP));
  }

  private static Bpf asksIfCreating(int flags) {
    return ifAnyBit(flags, O_CREAT_OR_TMPFILE, ASK_SUPERVISOR, ALLOW);
  }

  /** Before ABI 3, Landlock lets O_TRUNC through on a file that is not opened for writing. */
  private static Bpf truncatesOnlyWhatItMayWrite(int flags, Bpf otherwise) {
    Bpf denied = fail(LinuxCalls.EACCES);
    Bpf ifWriting =
        ifAnyBit(
            flags,
            O_WRONLY,
            ifAnyBit(flags, O_RDWR, denied, otherwise),
            ifAnyBit(flags, O_RDWR, otherwise, denied));
    return ifAnyBit(flags, O_TRUNC, ifWriting, otherwise);
  }

  private static Bpf allowOnly(Collection<Integer> calls) {
    BitSet allowed = new BitSet();
    calls.forEach(allowed::set);
    Bpf chain = ALLOW;
    for (int call = 0; call <= allowed.length(); call++) {
      if (call == 0
          || allowed.get(call) != allowed.get(call - 1)
          || call == LAST_LONGSTANDING_CALL + 1) {
        Bpf decision =
            allowed.get(call)
                ? ALLOW
                : fail(call > LAST_LONGSTANDING_CALL ? LinuxCalls.ENOSYS : LinuxCalls.EPERM);
        chain = call == 0 ? decision : ifAbove(Bpf.CALL, call - 1, decision, chain);
      }
    }
    return chain;
  }
}
