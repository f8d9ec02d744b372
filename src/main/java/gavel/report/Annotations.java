package gavel.report;

import gavel.base.SafeText;
import gavel.course.assignment.Feedback;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.run.Build;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import gavel.source.handin.Handin;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** GitHub's workflow commands that pin findings to the student's own files and lines. */
public final class Annotations {
  /** GitHub shows at most this many errors, warnings or notices for one step. */
  private static final int MOST_PER_LEVEL = 10;

  /** GitHub cuts at 4096 UTF-16 units, and one character may take two. */
  private static final int LONGEST_MESSAGE = 2000;

  /** {@code rank} is its place among its problem's annotations. */
  private record Annotation(Finding.Kind kind, int rank, String command) {}

  private Annotations() {}

  /**
   * One command for each annotation. When there are too many, every problem keeps its first ones.
   */
  public static List<String> of(Feedback feedback, Path workspace) {
    List<Annotation> all = new ArrayList<>();
    for (SubmissionResult task : feedback.result().tasks()) {
      List<Finding> findings = findings(task);
      for (int rank = 0; rank < findings.size(); rank++) {
        Finding finding = findings.get(rank);
        all.add(new Annotation(finding.kind(), rank, command(task, finding, workspace)));
      }
    }
    all.sort(Comparator.comparingInt(Annotation::rank));
    return Stream.of(Finding.Kind.values())
        .flatMap(
            kind ->
                all.stream().filter(annotation -> annotation.kind() == kind).limit(MOST_PER_LEVEL))
        .map(Annotation::command)
        .toList();
  }

  /**
   * The main findings, and then one for every other line that has a fault, and for every remark.
   */
  static List<Finding> findings(SubmissionResult task) {
    List<Finding> findings = new ArrayList<>(Finding.main(task, Panel.Size.TERMINAL));
    if (task instanceof SubmissionResult.Graded graded) {
      Set<Optional<SourceLine>> seen =
          findings.stream().map(Finding::line).collect(Collectors.toCollection(HashSet::new));
      Stream<Finding> errors =
          graded.result().compileFailure().stream()
              .flatMap(failure -> failure.errors().stream())
              .map(
                  error ->
                      Finding.of(
                          new Build.Failed(error.message(), List.of(error), List.of()),
                          Panel.Size.TERMINAL));
      Stream<Finding> crashes =
          graded.result().tests().stream()
              .filter(test -> test.fault().isPresent())
              .map(test -> Finding.of(test, Panel.Size.TERMINAL));
      Stream.concat(errors, crashes)
          .filter(finding -> seen.add(finding.line()))
          .forEach(findings::add);
      for (TestResult test : graded.result().tests()) {
        test.remarks()
            .forEach(
                remark ->
                    findings.add(
                        new Finding(
                            Finding.Kind.ADVICE,
                            Words.line(test.name()),
                            List.of(Words.remark(remark)),
                            List.of(),
                            Optional.of(remark.line()))));
      }
    }
    return findings;
  }

  private static String command(SubmissionResult task, Finding finding, Path workspace) {
    String level =
        switch (finding.kind()) {
          case FAILED -> "error";
          case JUDGE_ERROR -> "warning";
          case ADVICE, PASSED -> "notice";
        };
    String place =
        fileOf(task, finding, workspace)
            .map(
                file ->
                    "file="
                        + property(file)
                        + ","
                        + (hasALine(task, finding)
                            ? "line=" + finding.line().orElseThrow().line() + ","
                            : ""))
            .orElse("");
    return "::"
        + level
        + " "
        + place
        + "title="
        + property(Words.line(task.problem()) + ", " + finding.title())
        + "::"
        + data(Words.clip(FindingText.PLAIN.body(finding).stripTrailing(), LONGEST_MESSAGE));
  }

  /** Whether it names a line in one of the student's own files. */
  static boolean hasALine(SubmissionResult task, Finding finding) {
    return task instanceof SubmissionResult.Graded graded
        && finding.line().flatMap(graded::fileOf).isPresent();
  }

  /**
   * The escaped path of the file that a finding is about, or else of the one where the program
   * starts.
   */
  static Optional<String> fileOf(SubmissionResult task, Finding finding, Path workspace) {
    if (!(task instanceof SubmissionResult.Graded graded)
        || graded.handin().isEmpty()
        || finding.kind() == Finding.Kind.JUDGE_ERROR) {
      return Optional.empty();
    }
    Handin.Found handin = graded.handin().get();
    Path root = workspace.toAbsolutePath().normalize();
    return finding
        .line()
        .flatMap(graded::fileOf)
        .map(SourceFile::name)
        .or(handin.source()::start)
        .map(name -> handin.folder().resolve(name).toAbsolutePath().normalize())
        .map(file -> file.startsWith(root) ? root.relativize(file) : file)
        .map(file -> SafeText.escapeLine(file.toString().replace(File.separatorChar, '/')));
  }

  private static String data(String text) {
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
