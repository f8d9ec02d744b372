package gavel.report.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.Decimals;
import gavel.course.assignment.HandMark;
import gavel.course.marks.ClassMarks;
import gavel.course.marks.ProblemMarks;
import gavel.course.marks.StudentMarks;
import gavel.course.roster.Circumstances;
import gavel.course.roster.Student;
import gavel.report.Finding;
import gavel.report.Pages;
import gavel.report.Words;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** What index.html shows. */
public final class ClassPage {
  private static final int MOST_MISTAKES = 50;
  private static final int MOST_HARD_TESTS = 8;
  private static final int LONGEST_REASON = 120;

  private final ClassMarks marks;
  private final Scores scores;
  private final List<Mistake> mistakes;
  private final List<FixGroup> fixes;
  private final List<Filter> filters = Filter.all();
  private final Map<Integer, List<String>> groupsByPosition = new HashMap<>();

  public ClassPage(ClassMarks marks) {
    this.marks = marks;
    this.scores = Scores.of(marks);
    this.mistakes = Mistake.common(marks).stream().limit(MOST_MISTAKES).toList();
    for (int i = 0; i < mistakes.size(); i++) {
      for (StudentMarks student : mistakes.get(i).students()) {
        addToGroup(student, "mistake-" + i);
      }
    }
    this.fixes = FixGroup.in(marks);
    for (int i = 0; i < fixes.size(); i++) {
      for (FixGroup.Member member : fixes.get(i).members()) {
        addToGroup(member.marks(), "fix-" + i);
      }
    }
  }

  private void addToGroup(StudentMarks student, String tag) {
    groupsByPosition.computeIfAbsent(student.position(), key -> new ArrayList<>()).add(tag);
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

  public List<FixGroup> fixes() {
    return fixes;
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

  public List<StudentMarks> inDoubt() {
    return students().stream().filter(StudentMarks::hasADoubt).toList();
  }

  /** Those who need a look for no other reason than a mark by hand. */
  public List<StudentMarks> onlyToMark() {
    return students().stream()
        .filter(student -> student.needsALook() && !student.hasADoubt())
        .toList();
  }

  public String note(StudentMarks student) {
    return Words.line(Gradebook.note(marks.plan(), student));
  }

  /** The filters that keep a student's row, apart from those by test. */
  public String tags(StudentMarks student) {
    List<String> tags = new ArrayList<>(List.of("all"));
    filters.stream().filter(one -> one.keeps().test(student)).forEach(one -> tags.add(one.key()));
    tags.addAll(groupsByPosition.getOrDefault(student.position(), List.of()));
    scores.band(student).ifPresent(band -> tags.add("band-" + band));
    return String.join(" ", tags);
  }

  /** The filters that keep anyone. */
  public List<Filter> filters() {
    return filters.stream().filter(filter -> count(filter) > 0).toList();
  }

  public long count(Filter filter) {
    return students().stream().filter(filter.keeps()).count();
  }

  /** How a mark was changed, and the start of the teacher's comment. */
  public static String adjustment(Circumstances circumstances) {
    String comment =
        Words.clip(StringUtils.normalizeSpace(circumstances.comment()), LONGEST_REASON);
    return Words.line(
        String.join("; ", circumstances.changes()) + (comment.isEmpty() ? "" : ": " + comment));
  }

  /** Such as "stack: 12 of 40", for a screen that has no room for columns. */
  public static String points(ClassMarks.Part problem, ProblemMarks task) {
    return Words.line(problem.id())
        + (task.points() == null ? "" : ": " + Decimals.plain(task.points()) + outOf(problem));
  }

  /** Such as " of 40". A problem with no maximum has the weight 0. */
  public static String outOf(ClassMarks.Part problem) {
    return problem.weight().signum() == 0 ? "" : " of " + Decimals.plain(problem.weight());
  }

  /** All that the search box finds a student by. */
  public static String names(Student student) {
    return Words.line(
        String.join(
            " ",
            student.label(),
            student.id(),
            student.name(),
            String.join(" ", student.identifiers())));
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
