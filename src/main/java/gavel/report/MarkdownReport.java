package gavel.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.ByteSize;
import gavel.base.Durations;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Feedback;
import gavel.judge.result.GradeResult;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A summary in GitHub's Markdown. Untrusted text goes only into code spans and blocks, as escaping
 * would still let it become a link or a mention.
 */
public final class MarkdownReport {
  /** GitHub drops a step's summary that is larger. */
  public static final ByteSize LARGEST = ByteSize.megabytes(1);

  private static final int MOST_ROWS = 200;
  private static final String CUT = "The rest does not fit here; see the log.\n\n";
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private MarkdownReport() {}

  /** At most {@code room} bytes. Whole blocks are left out, the least important first. */
  public static String of(Feedback feedback, long room) {
    AssignmentResult result = feedback.result();
    List<String> blocks = new ArrayList<>(List.of(headline(result), overview(result)));
    for (SubmissionResult task : result.tasks()) {
      Finding.main(task, Panel.Size.TERMINAL)
          .forEach(finding -> blocks.add(finding(task, finding)));
    }
    for (SubmissionResult task : result.tasks()) {
      if (task instanceof SubmissionResult.Graded graded
          && Finding.beforeTests(task, Panel.Size.TERMINAL).isEmpty()) {
        blocks.add(tests(graded.result()));
      }
    }
    StringBuilder text = new StringBuilder();
    long left = room - CUT.length();
    for (String block : blocks) {
      left -= block.getBytes(UTF_8).length;
      if (left < 0) {
        return room < CUT.length() ? "" : text + CUT;
      }
      text.append(block);
    }
    return text.toString();
  }

  private static String headline(AssignmentResult result) {
    return "## "
        + code(result.name())
        + ": "
        + (result.hasJudgeError() ? "judge error, " : "")
        + Words.score(result)
        + Words.marksToCome(result.byHand()).map(note -> "\n\n" + note).orElse("")
        + "\n\n";
  }

  private static String overview(AssignmentResult result) {
    StringBuilder table =
        new StringBuilder("| Problem | File | Result | Tests | Points |\n|---|---|---|---|--:|\n");
    for (SubmissionResult task : result.tasks()) {
      Optional<SubmissionResult.Graded> work =
          task instanceof SubmissionResult.Graded graded ? Optional.of(graded) : Optional.empty();
      table.append(
          row(
              code(task.problem()),
              work.map(graded -> code(graded.path())).orElse(""),
              sign(Finding.Kind.of(task)) + " " + Words.outcome(task),
              work.map(graded -> Words.tally(graded.result())).orElse(""),
              Words.score(task)));
    }
    return table + "\n";
  }

  private static String finding(SubmissionResult task, Finding finding) {
    String text = FindingText.PLAIN.of(finding);
    String fence = "`".repeat(Math.max(3, longestBackticks(text) + 1));
    return "### "
        + sign(finding.kind())
        + " "
        + code(task.problem())
        + "\n\n"
        + fence
        + "text\n"
        + text
        + fence
        + "\n\n";
  }

  /** If there are too many tests to list, only the failures are. */
  private static String tests(GradeResult result) {
    List<TestResult> shown =
        result.tests().stream()
            .filter(test -> result.tests().size() <= MOST_ROWS || test.outcome().failed())
            .limit(MOST_ROWS)
            .toList();
    StringBuilder table =
        new StringBuilder(
            row(
                "Test",
                "Group",
                "Verdict",
                "Time, of " + Durations.format(result.limits().time()),
                "Memory, of " + result.limits().memory()));
    table.append("|---|---|---|--:|--:|\n");
    for (TestResult test : shown) {
      table.append(
          row(
              code(test.name()),
              code(test.group().name()),
              sign(Finding.Kind.of(test)) + " " + Words.verdict(test),
              Meter.time(test, result.limits()).figure(),
              Meter.memory(test, result.limits()).figure()));
    }
    int more = result.tests().size() - shown.size();
    return "<details><summary>\n\nThe tests of "
        + code(result.problem())
        + "\n\n</summary>\n\n"
        + table
        + (more > 0 ? "\nAnd " + more + " more.\n" : "")
        + "\n</details>\n\n";
  }

  private static String sign(Finding.Kind kind) {
    return switch (kind) {
      case PASSED -> "✅";
      case FAILED -> "❌";
      case ADVICE -> "➖";
      case JUDGE_ERROR -> "⚠️";
    };
  }

  private static String row(String... cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }

  /** Parsers disagree on how a bar is escaped inside a table, so none is written. */
  private static String code(String untrusted) {
    String text = Words.line(untrusted).replace("|", "\\x7c");
    int longest = longestBackticks(text);
    String padding = longest > 0 || text.isEmpty() ? " " : "";
    return "`".repeat(longest + 1) + padding + text + padding + "`".repeat(longest + 1);
  }

  private static int longestBackticks(String text) {
    return BACKTICKS
        .matcher(text)
        .results()
        .mapToInt(run -> run.end() - run.start())
        .max()
        .orElse(0);
  }
}
