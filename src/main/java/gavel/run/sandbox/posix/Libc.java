package gavel.run.sandbox.posix;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.util.function.LongSupplier;

/**
 * The C library of 64-bit Linux and macOS. Structures are passed as arrays in the kernel's own
 * layout.
 */
public final class Libc {
  public static final int EINTR = 4;

  public static final int SIGKILL = 9;

  static {
    Native.register(Libc.class, NativeLibrary.getProcess());
  }

  private Libc() {}

  public static native long syscall(
      long number, long first, long second, long third, long fourth, long fifth);

  public static long syscall(long number, long first, long second, long third, long fourth) {
    return syscall(number, first, second, third, fourth, 0);
  }

  public static native int open(byte[] path, int flags);

  public static native int close(int descriptor);

  public static native long read(int descriptor, Pointer buffer, long count);

  public static native long write(int descriptor, Pointer buffer, long count);

  public static native int pipe(int[] descriptors);

  public static native int fchown(int descriptor, int user, int group);

  public static native int getrusage(int who, long[] usage);

  public static native int socketpair(int domain, int type, int protocol, int[] descriptors);

  public static native int kill(int pid, int signal);

  public static native int getpgid(int pid);

  public static native int wait4(int pid, int[] status, int options, long[] usage);

  public static native int getrlimit(int resource, long[] softAndHard);

  public static native int posix_spawn(
      int[] pid,
      byte[] path,
      Pointer actions,
      Pointer attributes,
      Pointer arguments,
      Pointer environment);

  public static native int posix_spawn_file_actions_init(Pointer actions);

  public static native int posix_spawn_file_actions_adddup2(Pointer actions, int from, int to);

  public static native int posix_spawn_file_actions_addclose(Pointer actions, int descriptor);

  public static native int posix_spawn_file_actions_destroy(Pointer actions);

  public static native int posix_spawnattr_init(Pointer attributes);

  public static native int posix_spawnattr_setflags(Pointer attributes, short flags);

  public static native int posix_spawnattr_setpgroup(Pointer attributes, int group);

  public static native int posix_spawnattr_setsigmask(Pointer attributes, long[] signals);

  public static native int posix_spawnattr_setsigdefault(Pointer attributes, long[] signals);

  public static native String strerror(int errno);

  public static int errno() {
    return Native.getLastError();
  }

  /** Returns {@code result}, unless it is the -1 of a failed call. */
  public static int check(long result, String call) throws IOException {
    if (result < 0) {
      throw new IOException(call + ": " + strerror(errno()));
    }
    return (int) result;
  }

  /** Makes the call again for as long as a signal interrupts it. */
  public static long uninterrupted(LongSupplier call) {
    long result;
    do {
      result = call.getAsLong();
    } while (result < 0 && errno() == EINTR);
    return result;
  }

  public static byte[] cString(Object text) {
    return (text + "\0").getBytes(UTF_8);
  }

  public static long address(Pointer memory) {
    return Pointer.nativeValue(memory);
  }
}
