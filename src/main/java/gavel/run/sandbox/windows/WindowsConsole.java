package gavel.run.sandbox.windows;

import java.util.List;

/** Sets up the console and the arguments on Windows, where the JDK does not handle Unicode. */
public final class WindowsConsole {
  private static final int UTF_8_CODE_PAGE = 65001;
  private static final int ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4;

  private WindowsConsole() {}

  /**
   * Prepares descriptor 1 or 2 for UTF-8 and colour. Returns false if it is not a console that
   * supports them.
   */
  public static boolean prepare(int descriptor) {
    long handle = Kernel32.GetStdHandle(-10 - descriptor);
    int[] mode = {0};
    if (!Kernel32.GetConsoleMode(handle, mode)) {
      return false;
    }
    int before = Kernel32.GetConsoleOutputCP();
    if (before != UTF_8_CODE_PAGE && Kernel32.SetConsoleOutputCP(UTF_8_CODE_PAGE)) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> Kernel32.SetConsoleOutputCP(before)));
    }
    return Kernel32.SetConsoleMode(handle, mode[0] | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }

  /**
   * Restores the arguments, in which Java's launcher puts ? for each letter outside the system's
   * code page.
   */
  public static String[] asTyped(String[] given) {
    List<String> typed = CommandLines.split(Kernel32.GetCommandLineW().toString());
    String[] mended = given.clone();
    for (int i = Math.max(0, given.length - typed.size()); i < given.length; i++) {
      String original = typed.get(typed.size() - given.length + i);
      if (given[i].contains("?") && original.length() == given[i].length()) {
        mended[i] = original;
      }
    }
    return mended;
  }
}
