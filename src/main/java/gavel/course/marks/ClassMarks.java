package gavel.course.marks;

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
  /** What is the same in every shard. */
  public record Plan(
      String title, int classSize, List<Part> problems, @Nullable ImportSheet importSheet) {
    public BigDecimal maxScore() {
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
    return students.stream().anyMatch(marks -> marks.score().isEmpty());
  }
}
