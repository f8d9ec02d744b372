package gavel.server.api;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The languages under Judge0's ids, with its files and commands. Each id of a language gives the
 * version that is installed.
 */
enum Judge0Language {
  BASH("Bash", "script", "script.sh", "", "bash script.sh", 46),
  C("C", "c", "main.c", "\"$1\" -pipe %s main.c -lm", "./a.out", 48, 49, 50, 103),
  CPP("C++", "cpp", "main.cpp", "\"$1\" -pipe %s main.cpp", "./a.out", 52, 53, 54, 105),
  GO("Go", "go", "main.go", "\"$1\" build %s main.go", "./main", 60, 107),
  JAVA(
      "Java",
      "java",
      "Main.java",
      Jvm.compiling("%s", "Main.java"),
      Jvm.START + " -Xms2m -Xmx%sk Main",
      62,
      91),
  JAVASCRIPT("JavaScript", "javascript", "script.js", "", "\"$1\" script.js", 63, 102),
  KOTLIN(
      "Kotlin",
      "kotlin",
      "Main.kt",
      Jvm.START
          + " -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx1g -Xss8m -Duser.home=. -cp \"$2/lib/kotlin-compiler.jar\" org.jetbrains.kotlin.cli.jvm.K2JVMCompiler %s Main.kt -include-runtime -d main.jar",
      Jvm.START + " -Xms2m -Xmx%sk -cp main.jar:. MainKt",
      78,
      111),
  PYTHON("Python", "python", "script.py", "", "\"$1\" script.py", 71, 113),
  RUST("Rust", "rust", "main.rs", "\"$1\" %s main.rs", "./main", 73, 108),
  MULTI_FILE("Multi-file program", "script", "", "", "bash run", 89);

  final String title;

  /** Its id in gavel. */
  final String language;

  final String file;

  /** With a place for the client's options. */
  final String compile;

  /** A JVM's has a place for its memory in KB. */
  final String run;

  @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
  final List<Integer> ids;

  Judge0Language(
      String title, String language, String file, String compile, String run, Integer... ids) {
    this.title = title;
    this.language = language;
    this.file = file;
    this.compile = compile;
    this.run = run;
    this.ids = List.of(ids);
  }

  static List<Judge0Language> all(Installed installed) {
    return Stream.of(values()).filter(one -> installed.has(one.language)).toList();
  }

  static Optional<Judge0Language> of(double id, Installed installed) {
    return Stream.of(values())
        .filter(one -> one.ids.stream().anyMatch(own -> own == id) && installed.has(one.language))
        .findFirst();
  }

  boolean runsOnAJvm() {
    return run.startsWith(Jvm.START);
  }

  String label(Installed installed) {
    String version = installed.version(language);
    return version.isEmpty() ? title : title + " (" + version + ")";
  }
}
