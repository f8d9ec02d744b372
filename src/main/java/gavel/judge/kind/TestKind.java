package gavel.judge.kind;

import gavel.author.Check;
import gavel.judge.tools.Reference;
import gavel.judge.tools.Toolbox;
import gavel.problem.Problem;
import gavel.problem.format.descriptor.EntryReader;

/**
 * One kind of test. Its package reads its entries in a descriptor, makes the tests that they stand
 * for, and gives each test the {@link Check} that judges it. The grader lists the kinds.
 */
public interface TestKind extends EntryReader.Factory {
  /** For one problem. It must run nothing until it is asked to. */
  TestMaker maker(Problem problem, Toolbox tools, Reference reference);
}
