package gavel.judge.kind.unit;

import gavel.judge.kind.TestKind;
import gavel.judge.kind.TestMaker;
import gavel.judge.tools.Reference;
import gavel.judge.tools.Toolbox;
import gavel.problem.Problem;
import gavel.problem.format.descriptor.EntryReader;

/** The entries {@code junit}, {@code pytest}, {@code unittest} and {@code student-tests}. */
public final class UnitKind implements TestKind {
  @Override
  public EntryReader reader(EntryReader.Descriptor descriptor) {
    return new UnitReader(descriptor);
  }

  @Override
  public TestMaker maker(Problem problem, Toolbox tools, Reference reference) {
    return new UnitTestMaker(problem, tools, reference);
  }
}
