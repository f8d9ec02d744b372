package gavel.course.marks;

import gavel.course.assignment.HandMark;
import gavel.course.roster.ImportSheet;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The results of a whole class or of one shard, from which the staff's reports are made. Text is
 * unescaped.
 */
public record ClassMarks(Plan plan, List<StudentMarks> students) {
  /**
   * What is the same in every shard.
   *
   * @param sheetToMark the rows of the sheet in which staff give the marks by hand
   */
  public record Plan(
      String title,
      int classSize,
      List<Part> problems,
      @Nullable ImportSheet importSheet,
      List<HandMark> byHand,
      List<List<String>> sheetToMark) {
    /** With nothing to mark by hand. */
    public Plan(
        String title, int classSize, List<Part> problems, @Nullable ImportSheet importSheet) {
      this(title, classSize, problems, importSheet, List.of(), List.of());
    }

    public Plan withMarking(List<HandMark> marks, List<List<String>> sheet) {
      return new Plan(title, classSize, problems, importSheet, marks, sheet);
    }

    /** Full marks, from the tests and by hand. */
    public BigDecimal maxScore() {
      return maxTestScore().add(HandMark.total(byHand));
    }

    public BigDecimal maxTestScore() {
      return problems.stream().map(Part::weight).reduce(BigDecimal.ZERO, BigDecimal::add);
    }
  }

  /** One problem of the assignment. */
  public record Part(String id, BigDecimal weight, List<Column> tests) {}

  /** One test. */
  public record Column(String name, boolean hidden, boolean counted) {}

  public ClassMarks {
    students = students.stream().sorted(Comparator.comparingInt(StudentMarks::position)).toList();
  }

  public boolean hasJudgeError() {
    return students.stream().anyMatch(StudentMarks::hasJudgeError);
  }

  /** How many students have no final mark until staff give one by hand. */
  public long awaitingMarks() {
    return students.stream().filter(StudentMarks::awaitsMarks).count();
  }
}
