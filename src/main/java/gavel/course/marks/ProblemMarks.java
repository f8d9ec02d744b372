package gavel.course.marks;

import gavel.author.explain.Explanation;
import gavel.base.Json;
import gavel.base.store.Key;
import gavel.course.roster.Student;
import gavel.judge.result.Evidence;
import gavel.judge.result.Excerpt;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.judge.result.ResultJson;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.problem.Verdict;
import gavel.run.Build;
import gavel.source.SourceFile;
import gavel.source.handin.HandinStatus;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One student's results on one problem. Hidden tests are not concealed.
 *
 * @param verdict null unless the work was graded
 * @param points null under a judge error
 * @param note why no test ran, why there is no score, or that the work is not begun; else ""
 * @param doubts why a person should look at the points
 * @param cells one for each test, or none if none ran
 * @param example the first failure that counts
 * @param fix a change that makes every test pass, if one was looked for and found
 * @param fingerprint equal for sources that differ only in white space and file names; "" for none
 * @param json its entry in results.json
 */
public record ProblemMarks(
    HandinStatus status,
    @Nullable Verdict verdict,
    @Nullable BigDecimal points,
    String note,
    List<String> doubts,
    List<Cell> cells,
    @Nullable FailedTest example,
    @Nullable Fix fix,
    String fingerprint,
    String json) {
  private static final int SYMPTOM_LENGTH = 40;
  private static final int SNIPPET_LENGTH = 300;
  private static final Pattern SPACES = Pattern.compile("\\s+");

  /** {@code symptom} says what went wrong in a few words, and is equal for equal mistakes. */
  public record Cell(Verdict verdict, String symptom) {}

  /** A failed test, to show beside a common mistake. */
  public record FailedTest(
      String test,
      String message,
      Evidence.Titles titles,
      Snippet input,
      Snippet expected,
      Snippet output) {}

  /**
   * What staff see of an {@link Explanation}.
   *
   * @param reasons one for each place, such as "in the loop's condition"
   */
  public record Fix(List<String> reasons, String diff) {
    static Optional<Fix> of(Explanation found) {
      List<String> reasons = found.places().stream().map(Explanation.Place::reason).toList();
      return found.fix().map(diff -> new Fix(reasons, diff));
    }
  }

  /** An {@link Excerpt} as it is stored; {@code mark} is -1 if it has none. */
  public record Snippet(String text, long firstLine, int mark, boolean before, boolean after) {
    static Snippet of(Excerpt whole) {
      int mark = whole.mark().orElse(-1);
      return new Snippet(
          whole.text(), whole.firstLine(), mark, whole.cutBefore(), whole.cutAfter());
    }

    public Excerpt excerpt() {
      return new Excerpt(
          text, firstLine, mark < 0 ? OptionalInt.empty() : OptionalInt.of(mark), before, after);
    }
  }

  /** The note and the doubts as one text; often "". */
  public String remarks() {
    return Stream.concat(Stream.of(note), doubts.stream())
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining("; "));
  }

  public static ProblemMarks of(
      Student student, SubmissionResult task, Optional<Explanation> explanation) {
    String json = json(student, task);
    BigDecimal points = task.points().orElse(null);
    if (task instanceof SubmissionResult.Ungraded ungraded) {
      String reason = ungraded.handin().reason();
      return new ProblemMarks(
          task.status(), null, points, reason, List.of(), List.of(), null, null, "", json);
    }
    GradeResult result = ((SubmissionResult.Graded) task).result();
    boolean ran = result.compileFailure().isEmpty() && result.judgeError().isEmpty();
    List<Cell> cells = ran ? result.tests().stream().map(ProblemMarks::cell).toList() : List.of();
    return new ProblemMarks(
        task.status(),
        result.verdict(),
        points,
        note((SubmissionResult.Graded) task),
        task.doubts().stream().map(doubt -> start(doubt, SNIPPET_LENGTH)).toList(),
        cells,
        example(result),
        explanation.flatMap(Fix::of).orElse(null),
        fingerprint(task),
        json);
  }

  /** See {@link #fingerprint()}. */
  public static String fingerprint(SubmissionResult task) {
    List<SourceFile> files =
        task instanceof SubmissionResult.Graded graded ? graded.files() : List.of();
    List<String> texts =
        files.stream()
            .map(file -> StringUtils.deleteWhitespace(file.text()))
            .filter(text -> !text.isEmpty())
            .sorted()
            .toList();
    return texts.isEmpty() ? "" : Key.of(texts).hex();
  }

  private static String json(Student student, SubmissionResult task) {
    return Json.object(
        json -> {
          json.writeStringField("student", student.label());
          json.writeStringField("id", student.id().isEmpty() ? null : student.id());
          json.writeBooleanField("late", student.late());
          ResultJson.writeSubmission(task, json);
        });
  }

  private static String note(SubmissionResult.Graded task) {
    GradeResult result = task.result();
    Optional<String> failedTest =
        result
            .decisiveTest()
            .map(
                test ->
                    test.outcome() instanceof Outcome.JudgeError
                            || (test.verdict() == Verdict.CE && !test.group().hidden())
                        ? test.outcome().message().orElse(null)
                        : null);
    String note =
        result
            .judgeError()
            .or(() -> result.compileFailure().map(Build.Failed::summary))
            .or(task::unwritten)
            .or(() -> failedTest)
            .orElse("");
    return start(note.lines().findFirst().orElse(""), SNIPPET_LENGTH);
  }

  private static @Nullable FailedTest example(GradeResult result) {
    Evidence shown = result.decisiveTest().flatMap(TestResult::evidence).orElse(null);
    return shown == null
        ? null
        : new FailedTest(
            result.decisiveTest().orElseThrow().name(),
            start(
                shown.message() + (result.verdict() == Verdict.CE ? "\n" + shown.errors() : ""),
                2 * SNIPPET_LENGTH),
            shown.titles(),
            Snippet.of(shown.input()),
            Snippet.of(shown.expected()),
            Snippet.of(shown.output()));
  }

  private static Cell cell(TestResult test) {
    return new Cell(
        test.verdict(), test.evidence().map(shown -> symptom(test.verdict(), shown)).orElse(""));
  }

  private static String symptom(Verdict verdict, Evidence evidence) {
    if (verdict == Verdict.CE) {
      return "failed ("
          + start(evidence.message().replaceFirst("^.*?: ", ""), 4 * SYMPTOM_LENGTH)
          + ")";
    }
    if (verdict == Verdict.WA && evidence.outputKey().isEmpty()) {
      return "failed with " + start(evidence.message(), 4 * SYMPTOM_LENGTH);
    }
    if (verdict != Verdict.WA) {
      return evidence
          .crash()
          .map(crash -> "crashed with " + start(crash.kind(), 2 * SYMPTOM_LENGTH))
          .orElse(verdict.words());
    }
    Excerpt output = evidence.output();
    // What is right in an output must not be quoted as the mistake.
    String why = " (" + start(evidence.message(), 4 * SYMPTOM_LENGTH) + ")";
    if (output.hasTheWordsOf(evidence.expected()) && !output.text().isEmpty()) {
      boolean differs = output.mark().isPresent();
      return (differs ? "printed the wrong white space" : "failed") + why;
    }
    // Two students who differ only in a final newline made the same mistake.
    String text = words(output);
    boolean whole = !output.cutBefore() && !output.cutAfter();
    if (whole && text.length() <= SYMPTOM_LENGTH) {
      return text.isEmpty() ? "printed nothing" : "printed " + text;
    }
    String quoted = start(text, SYMPTOM_LENGTH);
    String digest =
        (whole ? Key.of(text) : evidence.outputKey().orElseThrow()).hex().substring(0, 8);
    return (words(evidence.expected()).startsWith(quoted)
            ? "failed" + why
            : "printed " + quoted + "...")
        + " (#"
        + digest
        + ")";
  }

  private static String words(Excerpt excerpt) {
    return SPACES.matcher(excerpt.text().strip()).replaceAll(" ");
  }

  private static String start(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    return text.substring(0, Character.isLowSurrogate(text.charAt(length)) ? length - 1 : length);
  }
}
