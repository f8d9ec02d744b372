package gavel.server.api;

/** What a JVM needs in the sandbox, whichever protocol starts it. */
final class Jvm {
  /**
   * With two processors it starts few threads, and still the collector of a server, in which one
   * array can fill the heap. It cannot write to /tmp.
   */
  static final String START = "java -XX:ActiveProcessorCount=2 -XX:-UsePerfData -Djava.io.tmpdir=.";

  private static final String COMPILER =
      "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData";

  private Jvm() {}

  /** The line that compiles {@code file}, with options that a client gave. */
  static String compiling(String options, String file) {
    return COMPILER + " " + options + " " + file;
  }
}
