package gavel.judge.kind.compiles;

import gavel.base.Diagnostics;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.base.yaml.Node;
import gavel.judge.kind.Check;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.TestKind;
import gavel.judge.kind.TestMaker;
import gavel.judge.result.Evidence;
import gavel.judge.result.Outcome;
import gavel.judge.tools.Reference;
import gavel.judge.tools.Toolbox;
import gavel.problem.Group;
import gavel.problem.Marking;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.Verdict;
import gavel.problem.format.descriptor.EntryReader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The entry {@code compiles: true}, which gives points to any program that compiles. */
public final class CompilesKind implements TestKind {
  private record Entry(String name, Marking marking) implements TestEntry {
    @Override
    public List<Share> shares() {
      return Share.only(marking, name);
    }

    @Override
    public String kindName() {
      return "points for compiling";
    }
  }

  private record Reader(Diagnostics diagnostics) implements EntryReader {
    @Override
    public List<List<String>> forms() {
      return List.of(List.of("compiles", "name", "points", "hint"));
    }

    @Override
    public List<TestEntry> read(Node.Mapping keys, Group group, Predicate<Path> hides) {
      if (!keys.flag("compiles", true, diagnostics)) {
        diagnostics.error(keys.place(), "'compiles' can only be true");
      }
      return List.of(
          new Entry(
              EntryReader.name(keys, diagnostics).orElse("compiles"),
              EntryReader.marking(keys, diagnostics)));
    }
  }

  private static final class Maker implements TestMaker {
    /** No test is judged unless the program has compiled. */
    private static final Check PASSES =
        (test, program, fresh) ->
            Outcome.Judged.withoutARun(Verdict.AC, Evidence.of("it compiles", List.of(), ""));

    @Override
    public boolean takes(TestEntry entry) {
      return entry instanceof Entry;
    }

    @Override
    public List<Supplier<PreparedTest>> make(TestEntry entry, Group group) {
      Entry own = (Entry) entry;
      return List.of(
          () ->
              new PreparedTest(
                  own.name(),
                  group,
                  Data.EMPTY,
                  Data.EMPTY,
                  PASSES,
                  own.marking().hint(),
                  () -> Key.of("compiles")));
    }
  }

  @Override
  public EntryReader reader(EntryReader.Descriptor descriptor) {
    return new Reader(descriptor.diagnostics());
  }

  @Override
  public TestMaker maker(Problem problem, Toolbox tools, Reference reference) {
    return new Maker();
  }
}
