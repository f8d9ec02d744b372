package gavel.report;

import gavel.core.SafeText;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.TaskResult;
import gavel.judge.Evidence;
import gavel.judge.GradeResult;
import gavel.judge.TestResult;
import gavel.language.SourceFile;
import gavel.program.Build;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One student's results as a page that opens from disk. It never shows a hidden test's content. */
public record ResultPage(String title, AssignmentResult result) {
  /** Past this many for a problem, failures are listed but not explained. */
  private static final int MOST_EXPLAINED = 20;

  private static final int MOST_SOURCE_LINES = 5000;

  /** A line of source, and what went wrong on it. */
  public record CodeLine(int number, String text, List<String> faults) {}

  /** A file of the submission. */
  public record Listing(String name, List<CodeLine> lines, boolean cut) {}

  public ResultPage {
    title = Words.line(title);
    result = result.concealed();
  }

  public String html() {
    return Pages.render("result.jte", this);
  }

  /** The failures that {@link Finding#main} leaves out. */
  public static List<Finding> otherFailures(GradeResult result) {
    List<TestResult> shown = Finding.telling(result);
    return result.tests().stream()
        .filter(test -> test.outcome().failed() && !test.group().hidden() && !shown.contains(test))
        .limit(MOST_EXPLAINED)
        .map(test -> Finding.of(test, Panel.Size.PAGE))
        .toList();
  }

  public static List<Listing> listings(TaskResult.Graded task) {
    List<Build.CompileError> faults =
        new ArrayList<>(task.result().compileFailure().map(Build.Failed::errors).orElse(List.of()));
    for (TestResult test : task.result().tests()) {
      test.evidence()
          .flatMap(Evidence::crash)
          .ifPresent(
              crash ->
                  crash
                      .line()
                      .ifPresent(
                          line -> faults.add(new Build.CompileError(line, crash.summary()))));
    }
    return task.handin().source().files().stream()
        .map(
            file ->
                listing(
                    file,
                    faults.stream()
                        .filter(
                            fault -> task.handin().fileOf(fault.line()).equals(Optional.of(file)))
                        .toList()))
        .toList();
  }

  private static Listing listing(SourceFile file, List<Build.CompileError> faults) {
    List<String> text = file.text().lines().limit(MOST_SOURCE_LINES + 1).toList();
    List<CodeLine> lines =
        IntStream.rangeClosed(1, Math.min(text.size(), MOST_SOURCE_LINES))
            .mapToObj(
                number ->
                    new CodeLine(
                        number,
                        SafeText.escape(Words.clip(text.get(number - 1), 2000)),
                        faults.stream()
                            .filter(fault -> fault.line().line() == number)
                            .map(
                                fault -> Words.line(fault.message().lines().findFirst().orElse("")))
                            .distinct()
                            .limit(3)
                            .toList()))
            .toList();
    return new Listing(Words.line(file.name()), lines, text.size() > lines.size());
  }
}
