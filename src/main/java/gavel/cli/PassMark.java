package gavel.cli;

import gavel.course.assignment.AssignmentResult;
import gavel.report.Ink;
import gavel.report.TextReport;
import gavel.report.Words;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The {@code --min-score} option, and what it makes of one student's results. */
final class PassMark {
  @Option(
      names = "--min-score",
      paramLabel = "POINTS",
      converter = Points.class,
      description = "Pass with this many points (default: every problem must be accepted).")
  private @Nullable BigDecimal points;

  static final class Points implements ITypeConverter<BigDecimal> {
    @Override
    public BigDecimal convert(String typed) {
      if (!typed.matches("\\d{1,12}(\\.\\d{1,12})?")) {
        throw new TypeConversionException(
            "expected points, such as 60 or 7.5, not '" + typed + "'");
      }
      return new BigDecimal(typed);
    }
  }

  Optional<BigDecimal> points() {
    return Optional.ofNullable(points);
  }

  String report(AssignmentResult result, Ink ink) {
    return new TextReport(ink).of(result, points())
        + Words.marksToCome(result.byHand()).map(note -> note + "\n").orElse("");
  }

  /** While a server withholds the score, the tests that it shows decide. */
  int exitCode(AssignmentResult result) {
    boolean passed =
        (points == null || result.isWithheld()) ? result.allAccepted() : result.reaches(points);
    return result.hasJudgeError() ? ExitCode.JUDGE_ERROR : passed ? ExitCode.OK : ExitCode.FAILED;
  }
}
