package gavel.server.api;

/** What a JVM needs in the sandbox, whichever protocol starts it. */
final class Jvm {
  /** With one processor it starts few threads, and a small collector. It cannot write to /tmp. */
  static final String START = "java -XX:ActiveProcessorCount=1 -XX:-UsePerfData -Djava.io.tmpdir=.";

  private static final String COMPILER =
      "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData";

  private Jvm() {}

  /** The line that compiles {@code file}, with options that a client gave. */
  static String compiling(String options, String file) {
    return COMPILER + " " + options + " " + file;
  }
}
