package gavel.author;

import gavel.author.Check.Conclusion;
import gavel.prepare.Inputs;
import gavel.prepare.PreparedProblem;
import gavel.prepare.PreparedTest;
import gavel.prepare.TestKind;
import gavel.problem.Group;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.store.Data;
import gavel.store.Key;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks a problem's stored inputs, and its way of making more. */
record InputChecks(PreparedProblem problem, int jobs, boolean reveal, ProgressListener progress) {
  private static final List<Integer> SIZES = List.of(1, 10, 50, Inputs.LARGEST_SIZE);

  private record Stored(TestEntry.Stored test, Group group) {}

  /** Needs no answers, so an illegal input is named even if the reference would crash on it. */
  List<Check> legality() {
    if (problem.problem().entries(TestEntry.Stored.class).isEmpty()
        && !problem.inputs().canValidate()
        && !problem.inputs().canGenerate()) {
      return List.of();
    }
    if (!problem.inputs().canValidate()) {
      return List.of(
          new Check(
              Conclusion.WARNING, "inputs", "not checked: there is no shape and no validator"));
    }
    List<Stored> stored = new ArrayList<>();
    for (TestGroup group : problem.problem().groups()) {
      for (TestEntry entry : group.tests()) {
        // Generated tests are validated as they are made.
        if (entry instanceof TestEntry.Stored test) {
          stored.add(new Stored(test, group.group()));
        }
      }
    }
    List<Check> faults =
        progress.map(stored, jobs, "inputs", this::fault).stream()
            .flatMap(Optional::stream)
            .toList();
    return faults.isEmpty()
        ? List.of(new Check(Conclusion.OK, "inputs", "every stored input is legal"))
        : faults;
  }

  private Optional<Check> fault(Stored stored) {
    boolean concealed = stored.group().hidden() && !reveal;
    return problem
        .inputs()
        .violation(stored.test())
        .map(why -> concealed ? "the test is hidden; --reveal shows why" : why)
        .map(
            why ->
                new Check(
                    Conclusion.FAILED, "test " + stored.test().name(), "illegal input: " + why));
  }

  List<Check> generation() {
    if (!problem.inputs().canGenerate()) {
      return List.of();
    }
    for (int size : SIZES) {
      Data input = problem.inputs().generate(size, size);
      if (!Key.of(input).equals(Key.of(problem.inputs().generate(size, size)))) {
        return List.of(
            new Check(
                Conclusion.FAILED,
                "generator",
                "gave two different inputs for seed " + size + " and size " + size));
      }
    }
    return List.of(
        new Check(
            Conclusion.OK, "generator", "its inputs are legal, and repeat for the same seed"));
  }

  /** The first step to need every test, with its answer. */
  List<Check> repeats() {
    List<PreparedTest> tests = problem.tests();
    List<Check> checks = new ArrayList<>();
    Map<Key, String> firstWith = new HashMap<>();
    for (PreparedTest test : tests.stream().filter(PreparedTest::startsTheProgram).toList()) {
      String invocation =
          test.kind() instanceof TestKind.Streams streams ? streams.invocation().key().hex() : "";
      String earlier =
          firstWith.putIfAbsent(Key.of(Key.of(test.input()).hex(), invocation), test.name());
      if (earlier != null) {
        checks.add(
            new Check(
                Conclusion.WARNING, "test " + test.name(), "repeats the input of " + earlier));
      }
    }
    return checks.isEmpty()
        ? List.of(
            new Check(
                Conclusion.OK,
                "tests",
                tests.size()
                    + " in all"
                    + (firstWith.isEmpty() ? "" : ", and no input is repeated")))
        : checks;
  }
}
