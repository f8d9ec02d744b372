package gavel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.store.AtomicFiles;
import gavel.problem.format.BundledProblems;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs the common commands in an empty folder, so that the build learns which classes to archive.
 */
public final class Rehearsal {
  private static final String SUBMISSION =
      "class Main { public static void main(String[] a) { System.out.println(435); } }";

  private Rehearsal() {}

  public static void main(String[] unused) throws IOException {
    System.setProperty("gavel.launcher", "true");
    // The launcher starts this in a folder inside that of the archives.
    BundledProblems.unpackInto(Path.of("..").toRealPath());
    Main.startInTheBackground("list");
    AtomicFiles.write(Path.of("class", "a.java"), SUBMISSION);
    AtomicFiles.write(Path.of("a.cpp"), "#include <stdio.h>\nint main() { puts(\"3\"); }\n");
    AtomicFiles.write(Path.of("a.py"), "import sys\nprint(3)\n");
    for (String input : List.of("1", "2")) {
      AtomicFiles.write(Path.of("tests", input + ".in"), input + "\n");
      AtomicFiles.write(Path.of("tests", input + ".ans"), "3\n");
    }
    PrintStream discarded = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    Console console =
        new Console(
            InputStream.nullInputStream(), discarded, discarded, System.getenv(), true, true);
    for (String command :
        List.of(
            "list",
            "--help",
            "show paper-pieces",
            "grade paper-pieces class/a.java --report junit=a.xml --report html=a.html --report markdown=a.md --report gradescope=a.json",
            "grade paper-pieces class/a.java --fail-fast --format json",
            "grade tests a.cpp",
            "grade tests a.py --format json",
            "stress paper-pieces class/a.java --seed 1",
            "batch paper-pieces class --out graded")) {
      Main.run(console, command.split(" ", -1));
    }
  }
}
