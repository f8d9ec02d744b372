package gavel.sandbox.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.util.function.LongSupplier;

/** The C library of 64-bit Linux. Structures are passed as arrays in the kernel's own layout. */
final class Libc {
  static final int EPERM = 1;
  static final int EINTR = 4;
  static final int EACCES = 13;
  static final int EBUSY = 16;
  static final int EINVAL = 22;
  static final int ENOTTY = 25;
  static final int ENOSYS = 38;
  static final int EOPNOTSUPP = 95;
  static final int O_CLOEXEC = 0x80000;
  static final int SIGKILL = 9;

  static {
    Native.register(Libc.class, NativeLibrary.getProcess());
  }

  private Libc() {}

  static native long syscall(long number, long first, long second, long third, long fourth);

  static native int prctl(int option, long second, long third, long fourth, long fifth);

  static native int open(byte[] path, int flags);

  static native int close(int descriptor);

  static native long read(int descriptor, Pointer buffer, long count);

  static native long write(int descriptor, Pointer buffer, long count);

  static native int pipe2(int[] descriptors, int flags);

  static native int socketpair(int domain, int type, int protocol, int[] descriptors);

  static native int poll(int[] descriptorsAndEvents, long count, int timeoutMillis);

  static native int ioctl(int descriptor, long request, long[] argument);

  static native int kill(int pid, int signal);

  static native int getpgid(int pid);

  static native int wait4(int pid, int[] status, int options, long[] usage);

  static native int prlimit(int pid, int resource, long[] wanted, long[] old);

  static native int getrlimit(int resource, long[] softAndHard);

  static native int clock_gettime(int clock, long[] secondsAndNanos);

  static native int capget(int[] header, int[] sets);

  static native int capset(int[] header, int[] sets);

  static native int posix_spawn(
      int[] pid,
      byte[] path,
      Pointer actions,
      Pointer attributes,
      Pointer arguments,
      Pointer environment);

  static native int posix_spawn_file_actions_init(Pointer actions);

  static native int posix_spawn_file_actions_adddup2(Pointer actions, int from, int to);

  static native int posix_spawn_file_actions_destroy(Pointer actions);

  static native int posix_spawnattr_init(Pointer attributes);

  static native int posix_spawnattr_setflags(Pointer attributes, short flags);

  static native int posix_spawnattr_setpgroup(Pointer attributes, int group);

  static native int posix_spawnattr_setsigmask(Pointer attributes, long[] signals);

  static native int posix_spawnattr_setsigdefault(Pointer attributes, long[] signals);

  static native String strerror(int errno);

  static int errno() {
    return Native.getLastError();
  }

  /** Returns {@code result}, unless it is the -1 of a failed call. */
  static int check(long result, String call) throws IOException {
    if (result < 0) {
      throw new IOException(call + ": " + strerror(errno()));
    }
    return (int) result;
  }

  /** Makes the call again for as long as a signal interrupts it. */
  static long uninterrupted(LongSupplier call) {
    long result;
    do {
      result = call.getAsLong();
    } while (result < 0 && errno() == EINTR);
    return result;
  }

  static byte[] cString(Object text) {
    return (text + "\0").getBytes(UTF_8);
  }

  static long address(Pointer memory) {
    return Pointer.nativeValue(memory);
  }
}
