package gavel.judge.kind.unit;

import gavel.base.Place;
import gavel.problem.TestEntry;
import gavel.run.RunnerKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One {@code junit}, {@code pytest} or {@code unittest} entry.
 *
 * @param methods none until the framework has listed them
 */
record TestSet(Declaration declared, List<TestMethod> methods) implements TestEntry {
  /**
   * What the descriptor says.
   *
   * @param number counts the descriptor's entries of this kind
   */
  record Declaration(
      int number,
      Place place,
      RunnerKind runner,
      List<TestSource> sources,
      List<TestData> data,
      boolean runsDisabled,
      MethodMarks marks) {}

  /** Until it is listed, it is one share, so that its group has its points. */
  @Override
  public List<Share> shares() {
    return methods.isEmpty()
        ? List.of(
            new Share(
                Optional.empty(), List.of(declared.runner().label() + " " + declared.number())))
        : methods.stream()
            .map(method -> new Share(method.marking().points(), method.names()))
            .toList();
  }

  Stream<TestData> data() {
    return declared.data().stream();
  }

  @Override
  public String kindName() {
    return declared.runner().title() + " tests";
  }

  @Override
  public Optional<Place> listedByRunning() {
    return Optional.of(declared.place());
  }
}
