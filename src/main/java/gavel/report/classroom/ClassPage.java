package gavel.report.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.course.assignment.HandMark;
import gavel.course.marks.ClassMarks;
import gavel.course.marks.ProblemMarks;
import gavel.course.marks.StudentMarks;
import gavel.course.roster.Student;
import gavel.problem.Verdict;
import gavel.report.Finding;
import gavel.report.Pages;
import gavel.report.Words;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What index.html shows. */
public final class ClassPage {
  private static final int MOST_MISTAKES = 50;
  private static final int MOST_HARD_TESTS = 8;

  private final ClassMarks marks;
  private final Scores scores;
  private final List<Mistake> mistakes;
  private final Map<Integer, List<String>> mistakesByPosition = new HashMap<>();

  public ClassPage(ClassMarks marks) {
    this.marks = marks;
    this.scores = Scores.of(marks);
    this.mistakes = Mistake.common(marks).stream().limit(MOST_MISTAKES).toList();
    for (int i = 0; i < mistakes.size(); i++) {
      for (StudentMarks student : mistakes.get(i).students()) {
        mistakesByPosition
            .computeIfAbsent(student.position(), key -> new ArrayList<>())
            .add("mistake-" + i);
      }
    }
  }

  String html() {
    return Pages.render("classroom/index.jte", this);
  }

  public String title() {
    return Words.line(marks.plan().title());
  }

  public String headcount() {
    return ClassSummary.headcount(marks);
  }

  public List<ClassMarks.Part> problems() {
    return marks.plan().problems();
  }

  public List<HandMark> byHand() {
    return marks.plan().byHand();
  }

  public List<StudentMarks> students() {
    return marks.students();
  }

  public Scores scores() {
    return scores;
  }

  public List<Mistake> mistakes() {
    return mistakes;
  }

  public List<HardTest> hardTests() {
    return HardTest.ranked(marks).stream().limit(MOST_HARD_TESTS).toList();
  }

  public List<Copies> copies() {
    return Copies.in(marks);
  }

  /** Whether any final score is not the tests'. */
  public boolean showsTestScores() {
    return !byHand().isEmpty()
        || students().stream()
            .anyMatch(
                student ->
                    student.circumstances().daysLate() > 0
                        || student.circumstances().decidesTheMark());
  }

  public List<StudentMarks> needingALook() {
    return ClassSummary.needingALook(marks);
  }

  public String note(StudentMarks student) {
    return Words.line(Gradebook.note(marks.plan(), student));
  }

  /** The filters that keep a student's row, apart from those by test. */
  public String tags(StudentMarks student) {
    Set<String> tags = new LinkedHashSet<>(List.of("all"));
    student.tasks().forEach(task -> tags.add(outcome(task)));
    tags.addAll(mistakesByPosition.getOrDefault(student.position(), List.of()));
    if (student.tasks().stream().anyMatch(task -> task.verdict() != Verdict.AC)) {
      tags.remove(Verdict.AC.name());
      tags.add("unaccepted");
    }
    if (student.student().late()) {
      tags.add("late");
    }
    if (student.needsALook()) {
      tags.add("look");
    }
    scores.band(student).ifPresent(band -> tags.add("band-" + band));
    return String.join(" ", tags);
  }

  /** The outcomes other than acceptance that occur, each with its words. */
  public Map<String, String> outcomes() {
    Map<String, String> outcomes = new TreeMap<>();
    for (StudentMarks student : marks.students()) {
      for (ProblemMarks task : student.tasks()) {
        outcomes.put(
            outcome(task), task.verdict() == null ? task.status().label() : task.verdict().words());
      }
      if (student.student().late()) {
        outcomes.put("late", "late");
      }
      if (student.needsALook()) {
        outcomes.put("look", "need a look");
      }
    }
    outcomes.remove(Verdict.AC.name());
    return outcomes;
  }

  public static String outcome(ProblemMarks task) {
    return task.verdict() == null ? task.status().label() : task.verdict().name();
  }

  public static String tone(ProblemMarks task) {
    return (task.verdict() == null ? Finding.Kind.ADVICE : Finding.Kind.of(task.verdict())).label();
  }

  /** The name from the roster, unless it only repeats the label. */
  public static String otherName(Student student) {
    return student.name().equals(student.label()) ? "" : Words.line(student.name());
  }

  public static String link(Student student) {
    return OutputFolder.PAGES + "/" + URLEncoder.encode(student.page(), UTF_8).replace("+", "%20");
  }

  /** A test's name, shortened to fit above its column. A unit test is named by its method alone. */
  public static String heading(ClassMarks.Column test) {
    return Words.line(
        Words.clip(
            test.name()
                .replaceFirst(
                    "(?s)^(?:(?:\\p{Lu}|test|\\w+_test)\\w*\\.)+(?:test_)?(\\p{L}[^:]*).*", "$1"),
            16));
  }
}
