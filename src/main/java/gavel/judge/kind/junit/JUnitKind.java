package gavel.judge.kind.junit;

import gavel.judge.kind.TestKind;
import gavel.judge.kind.TestMaker;
import gavel.judge.tools.Reference;
import gavel.judge.tools.Toolbox;
import gavel.problem.Problem;
import gavel.problem.format.descriptor.EntryReader;

/** The entries {@code junit} and {@code student-tests}. */
public final class JUnitKind implements TestKind {
  @Override
  public EntryReader reader(EntryReader.Descriptor descriptor) {
    return new JUnitReader(descriptor);
  }

  @Override
  public TestMaker maker(Problem problem, Toolbox tools, Reference reference) {
    return new JUnitTests(problem, tools, reference);
  }
}
