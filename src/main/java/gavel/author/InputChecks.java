package gavel.author;

import gavel.author.Check.Conclusion;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.io.OutputCheck;
import gavel.judge.tools.Inputs;
import gavel.problem.TestEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks a problem's stored inputs, and its way of making more. */
record InputChecks(PreparedProblem problem, int jobs, boolean reveal, ProgressListener progress) {
  private static final List<Integer> SIZES = List.of(1, 10, 50, Inputs.LARGEST_SIZE);

  private record Listed(TestEntry.OfInputs test, boolean concealed) {}

  /** Needs no answers, so an illegal input is named even if the reference would crash on it. */
  List<Check> legality() {
    if (problem.problem().entries(TestEntry.OfInputs.class).isEmpty()
        && !problem.validation().isPossible()
        && !problem.inputs().canGenerate()) {
      return List.of();
    }
    if (!problem.validation().isPossible()) {
      String why = problem.validation().skipped().isEmpty() ? "there is no shape and no validator" : "gavel cannot run the package's validators";
return List.of(new Check(Conclusion.WARNING, "inputs", "not checked: " + why));
    }
    // Random tests are validated as they are drawn.
    List<Listed> fixed =
        listed().filter(one -> !(one.test() instanceof TestEntry.Generated)).toList();
    List<Check> faults =
        progress.map(fixed, jobs, "inputs", this::fault).stream()
            .flatMap(Optional::stream)
            .toList();
    if (!faults.isEmpty()) { return faults; }
String verdict = problem.validation().skipped().isEmpty() ? "is legal" : "passes the validators that gavel can run";
String scope = problem.problem().hasSubtasks() ? " for its group" : "";
return List.of(new Check(Conclusion.OK, "inputs", "every stored input " + verdict + scope));
  }

  private Stream<Listed> listed() {
    return problem.problem().groups().stream()
        .flatMap(
            group ->
                group.tests().stream()
                    .filter(TestEntry.OfInputs.class::isInstance)
                    .map(TestEntry.OfInputs.class::cast)
                    .map(
                        test ->
                            new Listed(
                                test, test.marking().placeIn(group.group()).hidden() && !reveal)));
  }

  private Optional<Check> fault(Listed one) {
    Data input =
        one.test() instanceof TestEntry.Produced made
            ? problem.inputs().produce(made, one.concealed())
            : ((TestEntry.Stored) one.test()).input();
    return problem
        .validation()
        .violation(input, one.test().rules())
        .map(why -> one.concealed() ? "the test is hidden; --reveal shows why" : why)
        .map(
            why ->
                new Check(
                    Conclusion.FAILED,
                    "test " + one.test().names().get(0),
                    "illegal input: " + why));
  }

  List<Check> generation() {
    List<Integer> sizes = problem.inputs().canGenerate() ? SIZES : List.of();
    Map<Path, Listed> firstCalls = new LinkedHashMap<>();
    listed()
        .filter(one -> one.test() instanceof TestEntry.Produced)
        .forEach(
            one -> firstCalls.putIfAbsent(((TestEntry.Produced) one.test()).call().program(), one));
    Stream<String> unsteady =
        Stream.concat(
            sizes.stream()
                .filter(size -> !problem.inputs().repeats(size, size))
                .limit(1)
                .map(size -> "seed " + size + " and size " + size),
            firstCalls.values().stream()
                .filter(
                    one ->
                        !problem.inputs().repeats((TestEntry.Produced) one.test(), one.concealed()))
                .map(one -> "test " + one.test().names().get(0)));
    List<Check> faults =
        unsteady
            .map(
                what ->
                    new Check(
                        Conclusion.FAILED, "generator", "gave two different inputs for " + what))
            .toList();
    return !faults.isEmpty() || (sizes.isEmpty() && firstCalls.isEmpty())
        ? faults
        : List.of(
            new Check(
                Conclusion.OK,
                "generator",
                sizes.isEmpty()
                    ? "its inputs repeat for the same arguments"
                    : "its inputs are legal, and repeat for the same seed"));
  }

  /** The first step to need every test, with its answer. Subtasks may share an input. */
  List<Check> repeats() {
    List<PreparedTest> tests = problem.tests();
    List<Check> checks = new ArrayList<>();
    Map<Key, String> firstWith = new HashMap<>();
    for (PreparedTest test :
        tests.stream().filter(one -> one.check().startsTheProgram()).toList()) {
      String invocation =
          test.check() instanceof OutputCheck streams ? streams.invocation().key().hex() : "";
      String earlier =
          firstWith.putIfAbsent(
              Key.of(test.group().name(), Key.of(test.input()).hex(), invocation), test.name());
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
                    + (firstWith.isEmpty()
                        ? ""
                        : ", and no input is repeated"
                            + (problem.problem().groups().size() > 1 ? " in its group" : ""))))
        : checks;
  }
}
