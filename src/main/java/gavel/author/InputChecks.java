package gavel.author;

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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
      String why =
          problem.validation().skipped().isEmpty()
              ? "there is no shape and no validator"
              : "gavel cannot run the package's validators";
      return List.of(Check.warning("inputs", "not checked: " + why));
    }
    // Random tests and edge cases are validated as they are drawn.
    List<Listed> fixed =
        listed()
            .filter(
                one ->
                    one.test() instanceof TestEntry.Stored
                        || one.test() instanceof TestEntry.Produced)
            .toList();
    List<Check> faults =
        progress.map(fixed, jobs, "inputs", this::fault).stream()
            .flatMap(Optional::stream)
            .toList();
    if (!faults.isEmpty()) {
      return faults;
    }
    String verdict =
        problem.validation().skipped().isEmpty()
            ? "is legal"
            : "passes the validators that gavel can run";
    String scope = problem.problem().hasSubtasks() ? " for its group" : "";
    return List.of(Check.ok("inputs", "every stored input " + verdict + scope));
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
        .map(why -> Check.failed("test " + one.test().names().get(0), "illegal input: " + why));
  }

  /** Checks that generators give the same input for the same arguments. */
  List<Check> generation() {
    Inputs inputs = problem.inputs();
    List<Check> faults = new ArrayList<>();
    if (inputs.canGenerate()) {
      SIZES.stream()
          .filter(size -> !inputs.repeats(size, size))
          .findFirst()
          .ifPresent(size -> faults.add(unrepeatable("seed " + size + " and size " + size)));
    }
    Set<Path> programs = new HashSet<>();
    for (Listed one : listed().toList()) {
      if (one.test() instanceof TestEntry.Produced test
          && programs.add(test.call().program())
          && !inputs.repeats(test, one.concealed())) {
        faults.add(unrepeatable("test " + test.name()));
      }
    }
    if (!faults.isEmpty() || (!inputs.canGenerate() && programs.isEmpty())) {
      return faults;
    }
    return List.of(
        Check.ok(
            "generator",
            inputs.canGenerate()
                ? "its inputs are legal, and repeat for the same seed"
                : "its inputs repeat for the same arguments"));
  }

  private static Check unrepeatable(String call) {
    return Check.failed("generator", "gave two different inputs for " + call);
  }

  /**
   * Looks for repeated inputs within a group; different groups may share one. An edge case is no
   * choice of the author's, so its repeating a test earns no warning. This is the first check that
   * needs every test's answer.
   */
  List<Check> repeats() {
    List<PreparedTest> tests = problem.tests();
    List<Check> checks = new ArrayList<>();
    Map<Key, String> firstWith = new HashMap<>();
    Set<String> edgeCases = new HashSet<>();
    problem.problem().entries(TestEntry.Edges.class).forEach(one -> edgeCases.addAll(one.names()));
    boolean anyRepeats = false;
    for (PreparedTest test :
        tests.stream().filter(one -> one.check().startsTheProgram()).toList()) {
      String invocation =
          test.check() instanceof OutputCheck streams ? streams.invocation().key().hex() : "";
      String earlier =
          firstWith.putIfAbsent(
              Key.of(test.group().name(), Key.of(test.input()).hex(), invocation), test.name());
      anyRepeats |= earlier != null;
      if (earlier != null && !edgeCases.contains(earlier) && !edgeCases.contains(test.name())) {
        checks.add(Check.warning("test " + test.name(), "repeats the input of " + earlier));
      }
    }
    String scope = problem.problem().groups().size() > 1 ? " in its group" : "";
    String unique = firstWith.isEmpty() || anyRepeats ? "" : ", and no input is repeated" + scope;
    return checks.isEmpty()
        ? List.of(Check.ok("tests", tests.size() + " in all" + unique))
        : checks;
  }
}
