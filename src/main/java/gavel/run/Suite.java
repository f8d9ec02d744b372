package gavel.run;

import gavel.source.SourceFile;
import java.util.List;

/**
 * Unit tests that run in one process: a Java class, or a Python file.
 *
 * @param name the class's binary name, or the file's
 * @param module the folder of the project in which its own tool would run it; "" or ends with a
 *     slash
 * @param given files for the working folder
 * @param tags a JUnit tag expression that selects its tests, or ""
 */
public record Suite(
    String name, RunnerKind runner, String module, List<SourceFile> given, String tags) {
  public Suite {
    given = List.copyOf(given);
  }

  public Suite withGiven(List<SourceFile> others) {
    return new Suite(name, runner, module, others, tags);
  }
}
