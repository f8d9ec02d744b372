package gavel.author;

import gavel.judge.GradeResult;
import java.util.Optional;

/** Results in a few words, for a problem's setter. */
final class Grades {
  private Grades() {}

  /** Such as "WA on sheet-07". */
  static String summarise(GradeResult result) {
    return result.verdict() + result.decisiveTest().map(test -> " on " + test.name()).orElse("");
  }

  /** The summary, and the reason as far as the result shows it. */
  static String explain(GradeResult result) {
    Optional<String> reason =
        result
            .judgeError()
            .or(() -> result.compileFailure().flatMap(f -> f.messages().lines().findFirst()))
            .or(() -> result.decisiveTest().flatMap(test -> test.outcome().message()));
    return summarise(result) + reason.map(text -> ": " + text).orElse("");
  }
}
