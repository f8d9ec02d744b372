package gavel.author.export;

import gavel.base.JudgeException;
import gavel.judge.GradeOptions;
import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.judge.result.TestResult;
import gavel.problem.Example;
import gavel.problem.Verdict;
import gavel.source.BuildInput;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Sorts the reference and the examples into the package format's folders. */
record ExportedExamples(
    PreparedProblem prepared,
    ExportedTests tests,
    boolean scoring,
    ExportedPrograms programs,
    Consumer<String> notices) {
  private static final String ACCEPTED = "accepted";

  void add() {
    List<Example> examples = prepared.problem().examples();
    if (prepared.reference().exists()
        && examples.stream()
            .noneMatch(
                example -> prepared.problem().reference().equals(Optional.of(example.path())))) {
      programs.add("submissions/" + ACCEPTED, prepared.reference().source());
    } else if (examples.stream().noneMatch(example -> example.expected().isAccepted())) {
      notices.accept(
          "the problem has no accepted solution; Kattis requires one in submissions/accepted");
    }
    examples.forEach(
        example ->
            add(example)
                .ifPresent(why -> notices.accept("left out " + example.name() + ": " + why)));
  }

  /** Adds one example, or returns why it is left out. */
  private Optional<String> add(Example example) {
    Optional<String> skipped = prepared.examples().whySkipped(example);
    if (skipped.isPresent()) {
      return skipped;
    }
    BuildInput source = prepared.examples().input(example);
    Optional<String> folder =
        example.expected().isAccepted() ? Optional.of(ACCEPTED) : folderOf(source);
    if (folder.isEmpty()) {
      return Optional.of("the format has no folder for its verdict");
    }
    return programs.add("submissions/" + folder.get(), source.source())
        ? Optional.empty()
        : Optional.of("another submission has its name");
  }

  /**
   * Grades the example again, as a folder names the verdict that the package's grader gives: the
   * first failure in a pass-fail package, and the worst in a scoring one.
   */
  private Optional<String> folderOf(BuildInput source) {
    GradeResult result =
        prepared.grade(
            source,
            GradeOptions.DEFAULT
                .withTests(tests.all())
                .with(GradeOptions.Flag.STOP_IN_GROUPS, scoring));
    if (result.verdict() == Verdict.JE) {
      throw new JudgeException("cannot grade " + source.name() + "; 'gavel verify' shows why");
    }
    if (scoring
        && result
            .score()
            .filter(score -> score.signum() > 0 && score.compareTo(result.maxScore()) < 0)
            .isPresent()) {
      return Optional.of("partially_accepted");
    }
    Set<Verdict> got =
        scoring
            ? result.tests().stream()
                .filter(test -> tests.isSecret(test.name()))
                .map(TestResult::verdict)
                .collect(Collectors.toSet())
            : Set.of(result.verdict());
    if (got.contains(Verdict.OLE)
        || (scoring && result.score().filter(score -> score.signum() > 0).isPresent())) {
      return Optional.empty();
    }
    if (got.contains(Verdict.RE) || got.contains(Verdict.MLE)) {
      return Optional.of("run_time_error");
    }
    return got.contains(Verdict.TLE)
        ? Optional.of("time_limit_exceeded")
        : Optional.of("wrong_answer").filter(folder -> got.contains(Verdict.WA));
  }
}
