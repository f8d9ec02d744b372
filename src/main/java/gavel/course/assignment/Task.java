package gavel.course.assignment;

import gavel.problem.Problem;
import gavel.problem.Scoring;
import gavel.source.handin.FileRule;
import java.math.BigDecimal;
import java.util.Optional;

/** One problem of an assignment, the points that it is worth there, and how its file is found. */
public record Task(Problem problem, BigDecimal weight, FileRule files) {
  public String id() {
    return problem.id();
  }

  /** Whether its points are a plain score, which only a contest allows. Its weight is then 0. */
  public boolean hasNoMaximum() {
    return weight.signum() == 0 && !problem.scoring().isBounded();
  }

  /** The assignment's 'full-score' for it. */
  public Optional<BigDecimal> fullScore() {
    return problem.scoring() instanceof Scoring.Capped capped
        ? Optional.of(capped.most())
        : Optional.empty();
  }
}
