package gavel.problem.format.icpc;

import gavel.problem.ExpectedResult;
import gavel.problem.Verdict;
import gavel.source.Runnability;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** DOMjudge's comment that lists the verdicts a submission may get. */
final class ExpectedResultsTag {
  private static final Pattern TAG = Pattern.compile("@EXPECTED_(?:RESULTS|SCORE)@: *([\\w ,-]+)");
  private static final Map<String, Set<Verdict>> VERDICTS =
      Map.of(
          "CORRECT", Set.of(Verdict.AC),
          "ACCEPTED", Set.of(Verdict.AC),
          "WRONG-ANSWER", Set.of(Verdict.WA),
          "NO-OUTPUT", Set.of(Verdict.WA),
          "TIMELIMIT", Set.of(Verdict.TLE),
          "TIME-LIMIT-EXCEEDED", Set.of(Verdict.TLE),
          "RUN-ERROR", Set.of(Verdict.RE, Verdict.MLE),
          "RUN-TIME-ERROR", Set.of(Verdict.RE, Verdict.MLE),
          "OUTPUT-LIMIT", Set.of(Verdict.OLE),
          "COMPILER-ERROR", Set.of(Verdict.CE));

  private ExpectedResultsTag() {}

  static Optional<ExpectedResult> in(Path program) {
    Set<Verdict> verdicts =
        Runnability.files(program).stream()
            .flatMap(file -> TAG.matcher(IcpcFiles.text(file)).results())
            .flatMap(tag -> Stream.of(tag.group(1).split(",")))
            .flatMap(
                word ->
                    VERDICTS
                        .getOrDefault(
                            word.strip().toUpperCase(Locale.ROOT).replace('_', '-'), Set.of())
                        .stream())
            .collect(Collectors.toSet());
    return verdicts.isEmpty() ? Optional.empty() : Optional.of(new ExpectedResult.OneOf(verdicts));
  }
}
