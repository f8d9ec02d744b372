package gavel.format.icpc.export;

import gavel.core.JudgeException;
import gavel.judge.GradeOptions;
import gavel.judge.GradeResult;
import gavel.judge.Judge;
import gavel.judge.TestResult;
import gavel.language.Source;
import gavel.prepare.PreparedProblem;
import gavel.prepare.PreparedTest;
import gavel.problem.Example;
import gavel.problem.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Sorts the reference and the examples into the package format's folders. */
final class ExportedExamples {
  private static final String ACCEPTED = "accepted";

  private final PreparedProblem prepared;
  private final PackageFiles files;
  private final Consumer<String> notices;

  ExportedExamples(PreparedProblem prepared, PackageFiles files, Consumer<String> notices) {
    this.prepared = prepared;
    this.files = files;
    this.notices = notices;
  }

  void add(List<PreparedTest> tests) {
    if (prepared.reference().exists()) {
      files.addProgram("submissions/" + ACCEPTED, prepared.reference().source());
    } else if (prepared.problem().examples().stream()
        .noneMatch(example -> example.promise().isAccepted())) {
      notices.accept(
          "the problem has no accepted solution; Kattis requires one in submissions/accepted");
    }
    for (Example example : prepared.problem().examples()) {
      add(example, tests)
          .ifPresent(why -> notices.accept("left out " + example.name() + ": " + why));
    }
  }

  /** Returns why it was left out. */
  private Optional<String> add(Example example, List<PreparedTest> tests) {
    Optional<String> skipped = prepared.examples().whySkipped(example);
    if (skipped.isPresent()) {
      return skipped;
    }
    Source source = prepared.examples().source(example);
    Optional<String> folder =
        example.promise().isAccepted() ? Optional.of(ACCEPTED) : folderOfFailing(source, tests);
    if (folder.isEmpty()) {
      return Optional.of("the format has no folder for its verdict");
    }
    return files.addProgram("submissions/" + folder.get(), source)
        ? Optional.empty()
        : Optional.of("another submission has its name");
  }

  /** The format's folders speak of the worst verdict on any test, where ours speak of the first. */
  private Optional<String> folderOfFailing(Source source, List<PreparedTest> tests) {
    GradeResult result = new Judge(prepared).grade(source, GradeOptions.DEFAULT.withTests(tests));
    if (result.verdict() == Verdict.JE) {
      throw new JudgeException("cannot grade " + source.name() + "; 'gavel verify' shows why");
    }
    Set<Verdict> got = result.tests().stream().map(TestResult::verdict).collect(Collectors.toSet());
    if (got.contains(Verdict.OLE)) {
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
