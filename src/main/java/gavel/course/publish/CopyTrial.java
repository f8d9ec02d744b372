package gavel.course.publish;

import gavel.author.Grades;
import gavel.author.export.PackageFiles;
import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.store.FileTrees;
import gavel.base.store.Scratch;
import gavel.judge.GradeOptions;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.GradeResult;
import gavel.judge.tools.Reference;
import gavel.problem.Verdict;
import gavel.source.Source;
import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Tries a copy in the scratch folder, so that none is published that would grade differently. */
record CopyTrial(Grader grader, PreparedProblem original, VisibleTests visible, CopiedFiles files) {
  /** Returns the copy's points. */
  BigDecimal run(Scratch scratch) {
    Path folder = scratch.newFolder("copy").resolve("problem");
    PackageFiles staged = new PackageFiles();
    files.addTo(staged, "");
    staged.writeTo(folder);
    Optional<String> fault;
    BigDecimal points;
    try (PreparedProblem copy = grader.prepare(folder.toString())) {
      points = copy.resolved().maxScore();
      fault = differentTests(copy).or(() -> failureOfTheReference(copy));
    } catch (BadInputException unloadable) {
      throw files.refusal(
          "its copy would not load:\n"
              + Causes.of(unloadable).replace(folder + File.separator, ""));
    } finally {
      FileTrees.delete(folder);
    }
    if (fault.isPresent()) {
      throw files.refusal(fault.get());
    }
    return points;
  }

  private Optional<String> differentTests(PreparedProblem copy) {
    Set<String> wanted = namesOf(visible.all());
    Set<String> found = namesOf(copy.tests());
    return found.stream()
        .filter(name -> !wanted.contains(name))
        .findFirst()
        .map(
            name ->
                "its copy would have the test "
                    + name
                    + ", which is no visible test of the original; disable it, or remove it")
        .or(
            () ->
                wanted.stream()
                    .filter(name -> !found.contains(name))
                    .findFirst()
                    .map(name -> "its copy would lack the test " + name));
  }

  /** A class's package shows only while it has a namesake, and cases may need the reference. */
  private static Set<String> namesOf(Collection<PreparedTest> tests) {
    return tests.stream()
        .map(test -> CopiedUnitTests.methodOf(test.name()).replaceFirst(".*\\.(?=[^.]*\\.)", ""))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private Optional<String> failureOfTheReference(PreparedProblem copy) {
    return solution()
        .flatMap(
            source -> {
              GradeResult result =
                  copy.grade(copy.problem().asOwnSolution(source), GradeOptions.DEFAULT);
              return result.verdict() == Verdict.AC || !passesTheOriginal(source)
                  ? Optional.empty()
                  : Optional.of(
                      "the reference passes the visible tests, but on the copy it gets "
                          + Grades.explain(result)
                          + "\na visible test may need a hidden one, or a file that was left out");
            });
  }

  private boolean passesTheOriginal(Source source) {
    return original
            .grade(
                original.problem().asOwnSolution(source),
                GradeOptions.DEFAULT.withTests(List.copyOf(visible.all())))
            .verdict()
        == Verdict.AC;
  }

  /** A project's own code may be no program at all. */
  private Optional<Source> solution() {
    try {
      return Optional.of(original.reference()).filter(Reference::exists).map(Reference::source);
    } catch (BadInputException none) {
      return Optional.empty();
    }
  }
}
