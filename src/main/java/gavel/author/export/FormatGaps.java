package gavel.author.export;

import gavel.base.Limits;
import gavel.judge.PreparedProblem;
import gavel.problem.Checking;
import gavel.problem.Group;
import gavel.problem.Invocation;
import gavel.problem.NamedFiles;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.source.Provided;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the features of a problem that a legacy package cannot hold. */
final class FormatGaps {
  private FormatGaps() {}

  /** A feature without which the package would give other verdicts. */
  static Optional<String> unexportable(Problem problem) {
    List<TestEntry.Stored> stored = problem.entries(TestEntry.Stored.class);
    Collection<Provided> provided = problem.provided().values();
    Map<String, Boolean> features = new LinkedHashMap<>();
    problem.entries(TestEntry.class).stream()
        .sorted(Comparator.comparing(TestEntry::kindName))
        .forEach(entry -> features.put(entry.kindName(), !(entry instanceof TestEntry.OfInputs)));
    features.put(
        "'provided' and 'main'",
        provided.stream().anyMatch(code -> code.shapesTheProgram() || !code.data().isEmpty()));
    features.put(
        "'forbid'", provided.stream().anyMatch(code -> !code.requirements().forbidden().isEmpty()));
    features.put("'io'", !problem.rules().io().equals(NamedFiles.NONE));

    features.put(
        "a test's arguments, files or exit code",
        stored.stream().anyMatch(test -> !test.invocation().equals(Invocation.PLAIN)));
    features.put(
        "a test's own checker",
        stored.stream()
            .anyMatch(
                test ->
                    !(test.rules().checking() instanceof Checking.Exact)
                        && !test.rules().checking().equals(problem.rules().checking())));
    Checking checking = problem.rules().checking();
    features.put(
        "this way of matching",
        checking instanceof Checking.Contains
            || checking instanceof Checking.Regex
            || checking instanceof Checking.AnyCase
            || (checking instanceof Checking.Lines lines && lines.tolerance().isPresent())
            || (checking instanceof Checking.Tokens tokens && tokens.exactSpace()));
    return features.keySet().stream()
        .filter(feature -> features.getOrDefault(feature, false))
        .findFirst();
  }

  /** Notices about what the package leaves out. */
  static List<String> losses(PreparedProblem prepared, boolean scoring) {
    Problem problem = prepared.problem();
    List<String> losses = new ArrayList<>();
    if (!scoring
        && (problem.hasSubtasks()
            || problem.groups().stream()
                .anyMatch(
                    tests ->
                        tests.group().points().signum() > 0 && !tests.group().allOrNothing()))) {
      losses.add("the package is pass-fail: it gives no points for some of the tests");
    }
    if (!scoring
        && problem.entries(TestEntry.OfInputs.class).stream()
            .anyMatch(test -> test.rules().narrowed().isPresent())) {
      losses.add(
          "left out the groups' own bounds: the input validator checks every test against the problem's bounds");
    }
    if (!prepared.validation().isPossible()) {
      losses.add(
          "the problem has no shape and no validator, so the package's input validator takes anything");
    }
    if (!problem.limits().usual().stack().equals(Limits.DEFAULT_STACK)
        && problem.origin().format() == Origin.Format.DESCRIPTOR) {
      losses.add("left out the stack limit: in a package the stack is part of the memory");
    }
    if (problem.generator().isPresent() || !problem.entries(TestEntry.Produced.class).isEmpty()) {
      losses.add("left out the generators: the package holds the tests that they make");
    }
    problem.groups().stream()
        .map(TestGroup::group)
        .filter(Group::extra)
        .forEach(
            group ->
                losses.add(
                    "left out the extra group '" + group.name() + "', which would have counted"));
    if (!problem.limits().byLanguage().isEmpty()) {
      losses.add("left out the limits for single languages: a package has one set for all");
    }
    if (!problem.languages().isEmpty()) {
      losses.add("left out 'languages': the other judge decides which it takes");
    }
    return losses;
  }
}
