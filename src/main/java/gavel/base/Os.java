package gavel.base;

/** The kinds of system that gavel tells apart. */
public enum Os {
  LINUX,
  MACOS,
  WINDOWS,
  OTHER;

  public static final Os CURRENT = named(System.getProperty("os.name"));

  private static Os named(String name) {
    return name.equals("Linux")
        ? LINUX
        : name.startsWith("Mac") ? MACOS : name.startsWith("Windows") ? WINDOWS : OTHER;
  }
}
