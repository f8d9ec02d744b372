package gavel.run;

import gavel.source.SourceFile;
import java.util.List;
import java.util.Set;

/**
 * Unit tests, to be joined with a program.
 *
 * @param resources files for Java's class path
 * @param enabled the names of the sources whose disabled tests run too
 */
public record TestCode(
    List<SourceFile> sources,
    List<SourceFile> resources,
    Set<String> enabled,
    boolean isAStudents) {
  public TestCode {
    sources = List.copyOf(sources);
    resources = List.copyOf(resources);
    enabled = Set.copyOf(enabled);
  }

  public static TestCode ofAStudent(List<SourceFile> sources) {
    return new TestCode(sources, List.of(), Set.of(), true);
  }
}
