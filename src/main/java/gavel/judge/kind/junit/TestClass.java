package gavel.judge.kind.junit;

import gavel.base.Place;
import gavel.problem.Marking;
import gavel.problem.TestEntry;
import gavel.source.SourceFile;
import java.util.List;

/**
 * The methods of one of the problem's JUnit classes.
 *
 * @param undeclared for a method that only the reference's run brings to light
 */
record TestClass(
    String className,
    SourceFile file,
    Place place,
    List<TestMethod> methods,
    List<SourceFile> given,
    Marking undeclared)
    implements TestEntry {
  public TestClass {
    methods = List.copyOf(methods);
    given = List.copyOf(given);
  }

  public TestClass with(List<TestMethod> others) {
    return new TestClass(className, file, place, others, given, undeclared);
  }

  @Override
  public List<Share> shares() {
    return methods.stream()
        .map(method -> new Share(method.marking().points(), method.names()))
        .toList();
  }

  @Override
  public String kindName() {
    return "JUnit tests";
  }
}
