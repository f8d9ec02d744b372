package gavel.report;

import gavel.author.stress.Counterexample;
import gavel.author.stress.SearchResult;
import gavel.author.stress.StoredTests;
import gavel.author.stress.Stress;
import gavel.base.Durations;
import gavel.base.SafeText;
import gavel.judge.result.Advice;
import gavel.judge.tools.Inputs;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What {@code stress} prints.
 *
 * @param guessed whether the inputs came from a guessed shape
 * @param replay the command that finds the same input again, if there is one
 */
public record StressReport(
    Stress.Examination result, long seed, boolean guessed, Optional<String> replay) {
  public String text(Ink ink) {
    if (result.search().failure().isPresent()) {
      return found(result.search().failure().get(), ink);
    }
    if (result.stored().failure().isPresent()) {
      return hidden(result.stored().failure().get(), ink);
    }
    return ink.as(Finding.Kind.PASSED, "No failure")
        + result
            .startedFrom()
            .map(test -> " on " + Words.line(test) + ", so there is nothing to shrink\n")
            .orElseGet(() -> searched() + advice());
  }

  private String found(SearchResult.ConfirmedFailure failure, Ink ink) {
    Counterexample example = failure.example();
    StressDoubts doubts = new StressDoubts(failure.doubts(), failure.differences());
    String place =
        result
            .startedFrom()
            .map(test -> (result.stored().failure().isPresent() ? "test " : "") + Words.line(test))
            .orElse("run " + result.search().runs());
    Finding finding =
        Finding.of(
            Finding.Kind.FAILED,
            example.verdict().words() + " on " + place + shrinking(failure) + doubts.condition(),
            example.evidence(),
            Advice.on(example.verdict(), example.evidence().hints()),
            Panel.Size.TERMINAL);
    boolean cut =
        finding.panels().stream().anyMatch(panel -> panel.cutBefore() || panel.cutAfter());
    return new FindingText(ink).of(finding)
        + "\n"
        + lines(doubts, ink)
        + failure.differences().fallback().map(other -> fallback(other, ink)).orElse("")
        + result
            .stored()
            .failure()
            .filter(any -> result.startedFrom().isEmpty())
            .map(stored -> "It also gets " + stored.verdict() + " on " + name(stored) + ".\n")
            .orElse("")
        + caveat(failure.shrinking())
        + (cut ? "To see all of it, add --format json or --save --out DIR.\n" : "")
        + replay
            .map(line -> "Replay: " + SafeText.escapeLine(line))
            .orElse(
                "The generator ignores its seed, so this cannot be replayed; --save --out DIR keeps what is found.")
        + "\n";
  }

  private static String lines(StressDoubts doubts, Ink ink) {
    return doubts.sentences().stream()
        .map(text -> ink.as(Finding.Kind.ADVICE, SafeText.escapeLine(text)) + "\n")
        .collect(Collectors.joining());
  }

  private static String fallback(Counterexample other, Ink ink) {
    return "It fails in the same way on this input, which is no smaller than the samples:\n\n"
        + new FindingText(ink).of(Panel.of("input", other.evidence().input(), Panel.Size.TERMINAL))
        + "\n";
  }

  private String hidden(StoredTests.Failure failure, Ink ink) {
    StressDoubts doubts = new StressDoubts(failure.doubts(), SearchResult.Differences.NONE);
    return ink.as(
            Finding.Kind.FAILED,
            failure.verdict().words() + " on " + name(failure) + doubts.condition())
        + "\n"
        + Words.HIDDEN
        + " To see it, add --reveal.\n"
        + lines(doubts, ink)
        + "No other failure"
        + searched();
  }

  private static String name(StoredTests.Failure failure) {
    return (failure.example().isEmpty() ? "the hidden test " : "test ")
        + Words.line(failure.test());
  }

  private String searched() {
    SearchResult search = result.search();
    int stored = result.stored().passed();
    int unusable = search.coverage().unusable();
    String sizes =
        search.coverage().sizes().spans().entrySet().stream()
            .map(size -> size.getKey() + " " + size.getValue())
            .collect(Collectors.joining("; "));
    return " in %s%s (seed %s, %s%s)\n"
            .formatted(
                Words.count(search.runs(), "run"),
                stored > 0 ? " and " + Words.count(stored, "stored test") : "",
                seed,
                search.maxSize() < Inputs.LARGEST_SIZE
                    ? "--max-size " + search.maxSize() + ", "
                    : "",
                Durations.format(search.searchTime()))
        + (unusable > 0
            ? "Skipped as illegal or unanswered: " + Words.count(unusable, "more input") + ".\n"
            : "")
        + (sizes.isEmpty() ? "" : "Sizes covered: " + Words.line(sizes) + ".\n");
  }

  private String advice() {
    return guessed
        ? "The inputs kept to a guessed shape. An overflow may need larger values: widen them with --bound, as in --bound a=1..1e9.\n"
        : "";
  }

  private static String shrinking(SearchResult.ConfirmedFailure failure) {
    int length = failure.example().input().length();
    return length < failure.firstLength()
        ? ", shrunk from " + failure.firstLength() + " to " + Words.count(length, "character")
        : "";
  }

  private String caveat(SearchResult.Shrinking shrinking) {
    return switch (shrinking) {
      case COMPLETE -> "";
      case OUT_OF_TIME ->
          "Shrinking ran out of time, so a smaller input may fail too; --duration gives it longer.\n";
      case SIZES_ONLY -> "With an 'input' shape or a validator, this could be shrunk further.\n";
      case NOT_TRIED ->
          result.stored().failure().filter(StoredTests.Failure::hasOnlyAnInput).isPresent()
              ? "This is the test as it is stored. To shrink it on a guess, name it with --from.\n"
              : "";
    };
  }
}
