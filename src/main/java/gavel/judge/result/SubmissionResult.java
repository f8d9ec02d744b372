package gavel.judge.result;

import gavel.base.Json;
import gavel.problem.Verdict;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import gavel.source.handin.Handin;
import gavel.source.handin.HandinStatus;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What came of one submission to one problem. */
public sealed interface SubmissionResult {
  String problem();

  /** The points that the problem is worth: its own, unless an assignment gives it others. */
  BigDecimal weight();

  /** Its share of the weight, to two decimals; empty when the submission has no score. */
  Optional<BigDecimal> points();

  /** What the problem's tests are worth together. */
  BigDecimal maxScore();

  HandinStatus status();

  /**
   * Why a person should look at a mark that was given: a guess at the program, a close call, a
   * missing module, or code that reaches for its tests. The text is not escaped.
   */
  List<String> doubts();

  /** Empty if there was no program to grade. */
  Optional<Verdict> verdict();

  /** Where the graded program starts among the files that were handed in, or "". */
  default String programFile() {
    return this instanceof Graded graded ? graded.handin().map(Handin.Found::path).orElse("") : "";
  }

  default boolean is(Verdict wanted) {
    return verdict().equals(Optional.of(wanted));
  }

  /** Whether its score is not shown yet. See {@link GradeResult#withheld}. */
  default boolean isWithheld() {
    return this instanceof Graded graded && graded.result().withheld() > 0 && !is(Verdict.JE);
  }

  /** Whether its points are a plain score, as the problem has no maximum. */
  default boolean hasNoMaximum() {
    return this instanceof Graded graded && graded.result().unbounded();
  }

  /** The part of a weight that a score earns. */
  static BigDecimal share(
      BigDecimal weight, BigDecimal score, BigDecimal maxScore, Verdict verdict) {
    if (maxScore.signum() == 0) {
      return verdict == Verdict.AC ? weight : BigDecimal.ZERO;
    }
    return score.multiply(weight).divide(maxScore, 2, RoundingMode.HALF_UP);
  }

  /** Without the evidence of hidden tests. */
  SubmissionResult concealed();

  /** The object that {@code check --format json} prints for each problem. */
  default String json() {
    return Json.object(json -> ResultJson.writeSubmission(this, json));
  }

  /**
   * It has a verdict.
   *
   * @param handin empty if the verdict came before one program was found
   */
  record Graded(BigDecimal weight, Optional<Handin.Found> handin, GradeResult result)
      implements SubmissionResult {
    /** The file or folder, as its author knows it. */
    public String path() {
      return handin.map(Handin.Found::path).orElse(result.submission());
    }

    /** The files that were graded. */
    public List<SourceFile> files() {
      return handin.map(found -> found.source().files()).orElse(List.of());
    }

    /** Says that failed work is empty, or is the skeleton unchanged. The text is not escaped. */
    public Optional<String> unwritten() {
      if (files().isEmpty() || is(Verdict.AC) || is(Verdict.JE)) {
        return Optional.empty();
      }
      String subject = files().size() == 1 ? path() + " is" : "every file of the program is";
      if (files().stream().allMatch(file -> file.text().isBlank())) {
        return Optional.of(subject + " empty");
      }
      return handin
          .filter(Handin.Found::isSkeleton)
          .map(found -> subject + " still the skeleton that the course gave out, unchanged");
    }

    /** Those, and any other file of the hand-in on which a test has a remark. */
    public List<SourceFile> shownFiles() {
      Set<String> remarked =
          result.tests().stream()
              .flatMap(test -> test.remarks().stream())
              .map(remark -> remark.line().file())
              .collect(Collectors.toSet());
      return Stream.concat(
              files().stream(),
              handin.stream()
                  .flatMap(found -> found.source().others().stream())
                  .filter(file -> remarked.contains(file.name())))
          .toList();
    }

    /** The one of {@link #shownFiles} that a message means. */
    public Optional<SourceFile> fileOf(SourceLine line) {
      return shownFiles().stream()
          .filter(file -> file.name().equals(line.file()))
          .findFirst()
          .or(() -> handin.flatMap(found -> found.fileOf(line)));
    }

    @Override
    public BigDecimal maxScore() {
      return result.maxScore();
    }

    @Override
    public String problem() {
      return result.problem();
    }

    @Override
    public Optional<BigDecimal> points() {
      return result.unbounded()
          ? result.score()
          : result.score().map(score -> share(weight, score, result.maxScore(), result.verdict()));
    }

    @Override
    public HandinStatus status() {
      return HandinStatus.GRADED;
    }

    @Override
    public List<String> doubts() {
      List<String> doubts = new ArrayList<>(handin.map(Handin.Found::doubts).orElse(List.of()));
      doubts.addAll(result.doubts());
      result
          .missing()
          .ifPresent(
              what ->
                  doubts.add(
                      "the program needs "
                          + what
                          + ", which this machine and the hand-in both lack; if the course allows it, install it and grade again"));
      if (result.hangsOnACloseCall()) {
        doubts.add(
            "the score hangs on a close call with the time limit: "
                + result.tests().stream()
                    .filter(test -> test.outcome().margin() != Margin.CLEAR)
                    .map(test -> test.name() + " (" + test.verdict() + ")")
                    .collect(Collectors.joining(", ")));
      }
      return doubts;
    }

    @Override
    public Optional<Verdict> verdict() {
      return Optional.of(result.verdict());
    }

    @Override
    public SubmissionResult concealed() {
      return new Graded(weight, handin, result.concealed());
    }
  }

  /** There was no program to grade. */
  record Ungraded(String problem, BigDecimal maxScore, BigDecimal weight, Handin.Unusable handin)
      implements SubmissionResult {
    @Override
    public Optional<BigDecimal> points() {
      return Optional.of(BigDecimal.ZERO);
    }

    @Override
    public HandinStatus status() {
      return handin.status();
    }

    @Override
    public List<String> doubts() {
      return List.of();
    }

    @Override
    public Optional<Verdict> verdict() {
      return Optional.empty();
    }

    @Override
    public SubmissionResult concealed() {
      return this;
    }
  }
}
