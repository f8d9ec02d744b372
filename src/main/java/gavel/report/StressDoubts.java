package gavel.report;

import gavel.author.stress.SearchResult.Differences;
import gavel.author.stress.SearchResult.Doubt;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Says why a failure that {@code stress} found may not be the program's fault. The text is not
 * escaped.
 */
record StressDoubts(List<Doubt> doubts, Differences differences) {
  /** What a title must end with, if the failure is not certain. */
  String condition() {
    List<String> conditions =
        doubts.stream()
            .map(doubt -> doubt == Doubt.OTHER_ANSWERS ? "has only one right answer" : "is legal")
            .toList();
    return conditions.isEmpty() ? "" : ", if the input " + String.join(" and ", conditions);
  }

  List<String> sentences() {
    return Stream.of(
            illegality(),
            unlike("It is smaller than every sample: ", differences.smaller()),
            unlike("It is larger than every sample: ", differences.larger()),
            Optional.of("If several answers are right, this output may be one: add --checker FILE.")
                .filter(any -> doubts.contains(Doubt.OTHER_ANSWERS)))
        .flatMap(Optional::stream)
        .toList();
  }

  Optional<String> illegality() {
    String patterns =
        unlike(" It may lack these patterns of the tests: ", differences.brokenPatterns())
            .orElse("");
    return doubts.stream()
        .flatMap(doubt -> whyIllegal(doubt).stream())
        .findFirst()
        .map(why -> "This input may be illegal: " + why + "." + patterns);
  }

  private static Optional<String> whyIllegal(Doubt doubt) {
    return switch (doubt) {
      case GUESSED_SHAPE -> Optional.of("its shape is a guess, and no validator has checked it");
      case EDITED ->
          Optional.of("it was edited to make it smaller, and no validator has checked it");
      case SKIPPED_VALIDATOR -> Optional.of("the package has a validator that gavel cannot run");
      case OTHER_ANSWERS -> Optional.empty();
    };
  }

  private static Optional<String> unlike(String start, List<String> phrases) {
    return Optional.of(start + String.join("; ", phrases) + ".").filter(any -> !phrases.isEmpty());
  }
}
