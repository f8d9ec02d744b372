package gavel.report;

import gavel.base.Decimals;
import gavel.base.SafeText;
import gavel.course.assignment.AssignmentResult;
import gavel.judge.result.GradeResult;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.problem.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * Results for a terminal or a log. The verdict comes last, where the eye is when a command ends.
 */
public record TextReport(Ink ink) {
  private static final int BAR_CELLS = 10;

  /** One submission, and then commands that its author may want to try. */
  public String of(SubmissionResult.Graded task, List<String> nextSteps) {
    String steps =
        nextSteps.stream()
            .map(step -> ink.dim(SafeText.escapeLine(step)) + "\n")
            .collect(Collectors.joining());
    return details(task) + (steps.isEmpty() ? "" : steps + "\n") + verdict(task) + "\n";
  }

  /** Every problem in full, and then the score. */
  public String of(AssignmentResult result, Optional<BigDecimal> passMark) {
    return of(result, passMark, this::details);
  }

  /** Explains as many failures as the HTML page does. */
  public String withEveryFailure(AssignmentResult result) {
    return of(
        result,
        Optional.empty(),
        task ->
            details(task)
                + (task instanceof SubmissionResult.Graded graded
                    ? ResultPage.otherFailures(graded.result()).findings().stream()
                        .map(finding -> new FindingText(ink).of(finding) + "\n")
                        .collect(Collectors.joining())
                    : ""));
  }

  private String of(
      AssignmentResult result,
      Optional<BigDecimal> passMark,
      Function<SubmissionResult, String> details) {
    StringBuilder text = new StringBuilder();
    Table summary = new Table("llrl");
    for (SubmissionResult task : result.tasks()) {
      text.append(details.apply(task));
      summary.row(
          "  " + Words.line(task.problem()),
          ink.as(Finding.Kind.of(task), Words.outcome(task)),
          Words.score(task),
          task instanceof SubmissionResult.Graded graded ? Words.tally(graded.result()) : "");
    }
    String total =
        result.hasJudgeError() ? "Judge error: no score" : "Score: " + Words.score(result);
    String mark =
        passMark
            .filter(needed -> result.score().isPresent())
            .map(
                needed ->
                    (result.reaches(needed) ? ", which reaches" : ", which is below")
                        + " the pass mark of "
                        + Decimals.plain(needed))
            .orElse("");
    return text
        + ink.bold(Words.line(result.name()))
        + "\n"
        + summary
        + "\n"
        + ink.bold(total)
        + mark
        + "\n";
  }

  private String details(SubmissionResult task) {
    StringBuilder text = new StringBuilder(ink.bold(Words.line(task.problem())));
    List<Finding> findings = new ArrayList<>();
    if (task instanceof SubmissionResult.Graded graded) {
      GradeResult result = graded.result();
      text.append(": ").append(Words.line(graded.path())).append('\n');
      text.append(ink.dim("Limits: " + Words.limits(result.limits())));
      if (Finding.beforeTests(task, Panel.Size.TERMINAL).isEmpty()) {
        text.append("\n\n").append(tests(graded).stripTrailing());
      }
      result.tests().stream()
          .filter(test -> test.verdict() == Verdict.AC && test.evidence().isPresent())
          .forEach(test -> findings.add(Finding.of(test, Panel.Size.TERMINAL)));
    }
    text.append("\n\n");
    findings.addAll(Finding.main(task, Panel.Size.TERMINAL));
    findings.forEach(finding -> text.append(new FindingText(ink).of(finding)).append('\n'));
    return text.toString();
  }

  private String tests(SubmissionResult.Graded task) {
    GradeResult result = task.result();
    Table table = new Table("llrrrr");
    table.row(
        "",
        ink.dim("test"),
        ink.dim("time"),
        ink.dim("of limit"),
        ink.dim("memory"),
        ink.dim("of limit"));
    for (Section section : Section.of(result)) {
      table.row(ink.bold(section.heading(task)));
      for (TestResult test : section.ran()) {
        Meter time = Meter.time(test, result.limits());
        Meter memory = Meter.memory(test, result.limits());
        table.row(
            "  " + ink.as(Finding.Kind.of(test), test.verdict().name()),
            Words.test(test),
            time.figure(),
            share(time),
            memory.figure(),
            share(memory));
      }
      section.skipped().ifPresent(skipped -> table.row("  " + ink.dim(skipped)));
    }
    return table.toString();
  }

  private String share(Meter meter) {
    if (!ink.colour() || meter.percent().isEmpty()) {
      return meter.share();
    }
    int percent = meter.percent().getAsInt();
    int filled = Math.min(BAR_CELLS, (percent * BAR_CELLS + 50) / 100);
    Finding.Kind kind =
        percent >= 100
            ? Finding.Kind.FAILED
            : percent >= 50 ? Finding.Kind.ADVICE : Finding.Kind.PASSED;
    return meter.share()
        + " "
        + ink.as(kind, "━".repeat(filled))
        + ink.dim("─".repeat(BAR_CELLS - filled));
  }

  private String verdict(SubmissionResult.Graded task) {
    GradeResult result = task.result();
    String words = StringUtils.capitalize(result.verdict().words()) + " (" + result.verdict() + ")";
    String score =
        result.score().isPresent()
            ? ", score " + Words.score(task)
            : task.is(Verdict.JE) ? ", no score" : "";
    return ink.bold(ink.as(Finding.Kind.of(task), words)) + ": " + Words.tally(result) + score;
  }
}
