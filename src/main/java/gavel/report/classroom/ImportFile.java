package gavel.report.classroom;

import gavel.base.Decimals;
import gavel.base.SafeText;
import gavel.course.marks.ClassMarks;
import gavel.course.marks.ProblemMarks;
import gavel.course.marks.StudentMarks;
import gavel.course.roster.Circumstances;
import gavel.course.roster.ImportSheet;
import gavel.problem.Verdict;
import gavel.report.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/** A platform's sheet with the scores filled in. The teacher's own cells are kept. */
final class ImportFile {
  /** What importing does to one student's mark. */
  private enum Effect {
    ADDED,
    CHANGED,
    SAME,
    KEPT,
    LEFT_BLANK,
    LEFT_OUT
  }

  private final ImportSheet sheet;
  private final List<List<String>> rows;
  private final List<Effect> effects = new ArrayList<>();
  private int aboveTheMaximum;

  ImportFile(ClassMarks marks, ImportSheet sheet) {
    this.sheet = sheet;
    rows = new ArrayList<>(sheet.head());
    Map<String, StudentMarks> byLabel = new HashMap<>();
    marks.students().forEach(student -> byLabel.put(student.student().label(), student));
    Set<Integer> teachersColumns = sheet.teachersColumns();
    for (ImportSheet.Line line : sheet.lines()) {
      StudentMarks student = byLabel.get(line.student());
      if (student != null && student.awaitsMarks()) {
        effects.add(Effect.LEFT_OUT);
      } else if (student != null) {
        List<String> cells = new ArrayList<>(line.cells());
        cells.set(sheet.column(), mark(line, student, marks.plan().maxScore()));
        int comment = sheet.commentColumn();
        if (comment >= 0 && hasAMark(student) && effects.get(effects.size() - 1) != Effect.KEPT) {
          cells.set(comment, feedback(cells.get(comment), marks.plan(), student));
        }
        rows.add(
            IntStream.range(0, cells.size())
                .mapToObj(
                    column ->
                        teachersColumns.contains(column)
                            ? cells.get(column)
                            : Csv.asText(cells.get(column)))
                .toList());
      }
    }
  }

  void writeTo(OutputStream out) throws IOException {
    Csv.writeAsItIs(rows, out);
  }

  /** Such as "would add 12 marks and change 2; 1 is kept as it was". */
  String effect() {
    int added = Collections.frequency(effects, Effect.ADDED);
    int kept = Collections.frequency(effects, Effect.KEPT);
    int leftOut = Collections.frequency(effects, Effect.LEFT_OUT);
    return "would add "
        + Words.count(added, "mark")
        + " and change "
        + Collections.frequency(effects, Effect.CHANGED)
        + (kept == 0 ? "" : "; keeps " + kept + " excused, locked or not graded here")
        + (leftOut == 0 ? "" : "; leaves out " + leftOut + " not yet marked by hand")
        + (aboveTheMaximum == 0
            ? ""
            : "; " + aboveTheMaximum + " above the maximum, see \"Need a look\"");
  }

  private String mark(ImportSheet.Line line, StudentMarks student, BigDecimal maxScore) {
    String before = line.cells().get(sheet.column());
    boolean wasMarked = !before.isBlank() && !before.strip().equals("-");
    if (line.locked()
        || before.strip().matches("(?i)EX|Exempt")
        || (wasMarked && !hasAMark(student))) {
      effects.add(Effect.KEPT);
      return before;
    }
    boolean mayHaveWorkElsewhere =
        student.attempts().count() == 0
            && !student.student().handedIn()
            && !hasAMark(student)
            && !student.circumstances().doubts().isEmpty();
    if (student.score().isEmpty() || mayHaveWorkElsewhere) {
      effects.add(Effect.LEFT_BLANK);
      return before;
    }
    BigDecimal score = sheet.exported(student.score().orElseThrow(), maxScore, line);
    aboveTheMaximum += student.score().orElseThrow().compareTo(maxScore) > 0 ? 1 : 0;
    if (ImportSheet.points(before).filter(old -> old.compareTo(score) == 0).isPresent()) {
      effects.add(Effect.SAME);
      return before;
    }
    effects.add(
        wasMarked && !before.matches("(?i)Needs \\w+|In Progress") ? Effect.CHANGED : Effect.ADDED);
    return line.decimalComma() ? Decimals.plain(score).replace('.', ',') : Decimals.plain(score);
  }

  /** Whether the student has a mark to import, from the tests or from the teacher. */
  static boolean hasAMark(StudentMarks student) {
    Circumstances circumstances = student.circumstances();
    return student.score().isPresent()
        && (student.hasGradedWork()
            || circumstances.decidesTheMark()
            || circumstances.given().stream().anyMatch(given -> given.points().signum() > 0));
  }

  /**
   * Fills an empty cell of feedback, or renews the summary that an earlier import put there. The
   * teacher's own text stays as it is.
   */
  private static String feedback(String before, ClassMarks.Plan plan, StudentMarks student) {
    String problems =
        plan.problems().stream()
            .map(problem -> Pattern.quote(html(problem.id())))
            .collect(Collectors.joining("|"));
    Matcher earlier =
        Pattern.compile(
                "Score [\\d.]+/[\\d.]+\\.(?: (?:"
                    + problems
                    + "): [\\w, ]+\\.)+"
                    + "(?: (?:Late by|The teacher (?:gave|set|added|took)) (?:[^.]|\\.\\d){1,80}+\\.)*")
            .matcher(before);
    String comment = html(student.circumstances().comment());
    String fresh =
        (html(summary(plan, student)) + (before.contains(comment) ? "" : " " + comment)).strip();
    if (before.isBlank()) {
      return Csv.asText(fresh);
    }
    return earlier.replaceFirst(Matcher.quoteReplacement(Csv.asText(fresh)));
  }

  /** Moodle reads a comment as HTML. */
  private static String html(String text) {
    return StringEscapeUtils.escapeXml10(SafeText.escape(text)).replace("\n", "<br>");
  }

  /** Says no more about hidden tests than the student's page does. */
  private static String summary(ClassMarks.Plan plan, StudentMarks student) {
    List<String> lines =
        new ArrayList<>(List.of("Score " + Words.score(student.score(), plan.maxScore())));
    for (int i = 0; i < student.tasks().size(); i++) {
      ProblemMarks task = student.tasks().get(i);
      List<ClassMarks.Column> tests = plan.problems().get(i).tests();
      List<Verdict> counted =
          IntStream.range(0, task.cells().size())
              .filter(test -> tests.get(test).counted())
              .mapToObj(test -> task.cells().get(test).verdict())
              .toList();
      lines.add(
          plan.problems().get(i).id()
              + ": "
              + (task.verdict() == null ? task.status().label() : task.verdict().words())
              + (counted.isEmpty()
                  ? ""
                  : ", "
                      + Collections.frequency(counted, Verdict.AC)
                      + " of "
                      + Words.count(counted.size(), "test")
                      + " passed"));
    }
    student.circumstances().steps().forEach(step -> lines.add(StringUtils.capitalize(step)));
    return String.join(". ", lines) + ".";
  }
}
