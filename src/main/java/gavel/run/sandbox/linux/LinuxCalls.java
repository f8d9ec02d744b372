package gavel.run.sandbox.linux;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;

/**
 * The C library's calls that only 64-bit Linux has. Structures are passed as arrays in the kernel's
 * layout.
 */
final class LinuxCalls {
  static final int EPERM = 1;
  static final int ENOENT = 2;
  static final int EACCES = 13;
  static final int EBUSY = 16;
  static final int EINVAL = 22;
  static final int ENOTTY = 25;
  static final int ENOSYS = 38;
  static final int EOPNOTSUPP = 95;

  static {
    Native.register(LinuxCalls.class, NativeLibrary.getProcess());
  }

  private LinuxCalls() {}

  static native int prctl(int option, long second, long third, long fourth, long fifth);

  static native int poll(int[] descriptorsAndEvents, long count, int timeoutMillis);

  static native int ioctl(int descriptor, long request, long[] argument);

  static native int prlimit(int pid, int resource, long[] wanted, long[] old);

  static native int clock_gettime(int clock, long[] secondsAndNanos);

  static native int capget(int[] header, int[] sets);

  static native int capset(int[] header, int[] sets);
}
