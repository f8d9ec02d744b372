package gavel.run.sandbox.windows;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.WString;
import java.io.IOException;

/**
 * The calls of 64-bit Windows. A handle is a long, and structures are arrays in Windows's own
 * layout.
 */
final class Kernel32 {
  static {
    Native.register(Kernel32.class, NativeLibrary.getInstance("kernel32"));
  }

  private Kernel32() {}

  static native boolean CloseHandle(long handle);

  static native boolean SetHandleInformation(long handle, int mask, int flags);

  static native boolean CreatePipe(long[] reading, long[] writing, long security, int size);

  static native long CreateFileW(
      WString name, int access, int sharing, long security, int creation, int flags, long template);

  static native boolean ReadFile(
      long handle, byte[] buffer, int count, int[] read, long overlapped);

  static native boolean WriteFile(
      long handle, byte[] buffer, int count, int[] written, long overlapped);

  static native boolean CreateProcessW(
      WString program,
      char[] line,
      long processSecurity,
      long threadSecurity,
      boolean inherits,
      int flags,
      char[] environment,
      WString folder,
      long[] startUp,
      long[] made);

  static native int ResumeThread(long thread);

  static native int WaitForSingleObject(long handle, int millis);

  static native boolean GetExitCodeProcess(long process, int[] code);

  static native boolean TerminateProcess(long process, int code);

  static native long OpenProcess(int access, boolean inherits, int pid);

  static native boolean GetProcessTimes(
      long process, long[] creation, long[] exit, long[] kernel, long[] user);

  static native boolean K32GetProcessMemoryInfo(long process, long[] counters, int bytes);

  static native long CreateJobObjectW(long security, long name);

  static native boolean AssignProcessToJobObject(long job, long process);

  static native boolean SetInformationJobObject(long job, int kind, long[] information, int bytes);

  static native boolean QueryInformationJobObject(
      long job, int kind, long[] information, int bytes, long written);

  static native boolean TerminateJobObject(long job, int code);

  static native long CreateIoCompletionPort(long file, long port, long key, int threads);

  static native boolean GetQueuedCompletionStatus(
      long port, int[] message, long[] key, long[] detail, int millis);

  static native long GetStdHandle(int which);

  static native boolean GetConsoleMode(long handle, int[] mode);

  static native boolean SetConsoleMode(long handle, int mode);

  static native int GetConsoleOutputCP();

  static native boolean SetConsoleOutputCP(int codePage);

  static native WString GetCommandLineW();

  static void check(boolean succeeded, String call) throws IOException {
    if (!succeeded) {
      throw new IOException(call + " failed with Windows error " + Native.getLastError());
    }
  }
}
