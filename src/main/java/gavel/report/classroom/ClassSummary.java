package gavel.report.classroom;

import gavel.base.Decimals;
import gavel.base.SafeText;
import gavel.course.marks.ClassMarks;
import gavel.course.marks.StudentMarks;
import gavel.course.roster.ImportSheet;
import gavel.problem.Verdict;
import gavel.report.Table;
import gavel.report.Words;
import gavel.source.handin.HandinStatus;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a teacher reads in the terminal after a batch. */
public final class ClassSummary {
  private static final int MOST_LISTED = 20;
  private static final int MOST_MISTAKES = 3;

  private ClassSummary() {}

  public static String text(ClassMarks marks, Path folder) {
    StringBuilder text =
        new StringBuilder(Words.line(marks.plan().title()) + ": " + headcount(marks) + "\n");
    Scores scores = Scores.of(marks);
    if (!scores.values().isEmpty()) {
      text.append("Mean " + scores.mean() + ", median " + scores.median())
          .append(", out of " + Decimals.plain(scores.maxScore()))
          .append(scores.testsOnly() ? " from the tests" : "")
          .append("; " + scores.fullMarks() + " with full marks\n");
    }
    return text.append(adjusted(marks))
        .append(mistakes(marks))
        .append(copies(marks))
        .append(looks(marks))
        .append(files(marks, folder))
        .toString();
  }

  /** Such as "20 students, 18 graded, 2 missing". */
  static String headcount(ClassMarks marks) {
    int size = marks.students().size();
    int whole = marks.plan().classSize();
    Map<String, Long> states =
        marks.students().stream()
            .collect(Collectors.groupingBy(ClassSummary::state, Collectors.counting()));
    return (size < whole ? size + " of " : "")
        + Words.count(whole, "student")
        + Stream.concat(
                Stream.of(HandinStatus.values()).map(HandinStatus::label),
                Stream.of(Verdict.JE.words()))
            .filter(states::containsKey)
            .map(state -> ", " + states.get(state) + " " + state)
            .collect(Collectors.joining());
  }

  /** Those who only await a mark come last, as at first they are the whole class. */
  private static List<StudentMarks> needingALook(ClassMarks marks) {
    return marks.students().stream()
        .filter(StudentMarks::needsALook)
        .sorted(Comparator.comparing(student -> !student.hasADoubt()))
        .toList();
  }

  /** The weightiest reason why a student needs a look, in a few words. */
  public static String concern(StudentMarks student) {
    if (student.hasJudgeError() || student.status() != HandinStatus.GRADED) {
      return state(student);
    }
    if (student.student().unlisted()) {
      return "not on the roster";
    }
    if (Filter.PARTLY_MISSING.keeps().test(student)) {
      return Filter.PARTLY_MISSING.words();
    }
    return student.hasADoubt() ? "in doubt" : "to mark";
  }

  static String state(StudentMarks student) {
    return student.hasJudgeError() ? Verdict.JE.words() : student.status().label();
  }

  private static String mistakes(ClassMarks marks) {
    List<ClassMarks.Part> problems = marks.plan().problems();
    StringBuilder lines = new StringBuilder();
    for (Mistake mistake : Mistake.common(marks).stream().limit(MOST_MISTAKES).toList()) {
      String problem = Words.line(problems.get(mistake.problem()).id());
      lines.append(
          "  " + Words.count(mistake.students().size(), "student") + " " + mistake.summary());
      lines.append(problems.size() > 1 ? " (" + problem + ")\n" : "\n");
    }
    return section("Common mistakes", lines.toString(), 0);
  }

  private static String adjusted(ClassMarks marks) {
    long late = marks.students().stream().filter(student -> student.student().late()).count();
    long decided =
        marks.students().stream()
            .filter(student -> student.circumstances().decidesTheMark())
            .count();
    return late + decided == 0
        ? ""
        : late + " late; " + Words.count(decided, "score") + " adjusted\n";
  }

  private static String copies(ClassMarks marks) {
    List<Copies> all = Copies.in(marks);
    StringBuilder lines = new StringBuilder();
    for (Copies copies : all.stream().limit(MOST_LISTED).toList()) {
      String problem = marks.plan().problems().get(copies.problem()).id();
      lines.append("  " + Words.line(problem + ": " + copies.named(student -> true)) + "\n");
    }
    return section("The same apart from white space", lines.toString(), all.size() - MOST_LISTED);
  }

  private static String section(String heading, String lines, int leftOut) {
    String more = leftOut > 0 ? "  and " + leftOut + " more\n" : "";
    return lines.isEmpty() ? "" : "\n" + heading + "\n" + lines + more;
  }

  private static String looks(ClassMarks marks) {
    List<StudentMarks> students = needingALook(marks);

    // The concern comes first, so that no line starts with a student's own text.
    Table table = new Table("lll");
    for (StudentMarks student : students.subList(0, Math.min(MOST_LISTED, students.size()))) {
      table.row(
          "  " + concern(student),
          Words.line(student.student().label()),
          Words.line(Gradebook.note(marks.plan(), student)));
    }
    return section("Need a look", table.toString(), students.size() - MOST_LISTED);
  }

  private static String files(ClassMarks marks, Path folder) {
    Function<String, String> path = name -> SafeText.escapeLine(folder.resolve(name).toString());
    Table table =
        new Table("ll")
            .row("Class report", path.apply(ClassFiles.INDEX))
            .row("Gradebook", path.apply(ClassFiles.GRADEBOOK));
    if (marks.awaitingMarks() > 0) {
      table.row(
          "To mark",
          path.apply(ClassFiles.TO_MARK)
              + " ("
              + Words.count(marks.awaitingMarks(), "student")
              + "; fill in a copy, and give it as --adjust)");
    }
    ImportSheet sheet = marks.plan().importSheet();
    if (sheet != null) {
      table.row(
          "To import",
          path.apply(sheet.platform().fileName())
              + " ("
              + new ImportFile(marks, sheet).effect()
              + ")");
    }
    boolean isMoodle = sheet != null && sheet.platform() == ImportSheet.Platform.MOODLE;
    return "\n"
        + table.row(
            "To hand back",
            isMoodle ? path.apply(FeedbackZip.NAME) : path.apply(OutputFolder.PAGES) + "/");
  }
}
