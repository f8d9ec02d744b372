package gavel.judge.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.Decimals;
import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.problem.Scoring;
import gavel.problem.Scoring.Tally;
import gavel.problem.Tool;
import gavel.problem.Verdict;
import gavel.run.Request;
import gavel.run.Run;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Runs a package's grader, which reads lines such as "AC 12.5" and prints one. */
public record CustomGraders(Toolbox tools) implements Scoring.Graders {
  private static final int LONGEST_OUTPUT = 1000;

  /** The format has no word for MLE and OLE, but problemtools lets a grader print them. */
  private static final Map<String, Verdict> VERDICTS =
      Map.of(
          "AC", Verdict.AC,
          "WA", Verdict.WA,
          "TLE", Verdict.TLE,
          "RTE", Verdict.RE,
          "MLE", Verdict.MLE,
          "OLE", Verdict.OLE);

  @Override
  public Tally grade(Scoring.Custom folder, List<Tally> parts) {
    Tool grader = folder.grader();
    Data input = Data.of(parts.stream().map(CustomGraders::line).collect(Collectors.joining()));
    try (Run run =
        tools
            .runner("grader", grader.path(), grader.limits())
            .run(Request.of(input).withArguments(grader.arguments()))) {
      if (!run.succeeded()) {
        throw failure(folder, ToolOutputs.failureSummary(run, grader.limits()));
      }
      String printed = new String(run.output().head(LONGEST_OUTPUT), UTF_8).strip();
      return parse(printed)
          .orElseThrow(
              () ->
                  failure(
                      folder, "printed '" + printed + "', which is not one verdict and one score"));
    }
  }

  private static String line(Tally part) {
    String verdict =
        switch (part.verdict()) {
          case AC, WA, TLE -> part.verdict().name();
          case RE, MLE, OLE -> "RTE";
          case CE, JE, SKIPPED -> throw new IllegalArgumentException("not judged: " + part);
        };
    return verdict + " " + Decimals.plain(part.points().round(MathContext.DECIMAL64)) + "\n";
  }

  private static Optional<Tally> parse(String printed) {
    String[] words = StringUtils.split(printed);
    return words.length == 2
        ? Optional.ofNullable(VERDICTS.get(words[0]))
            .flatMap(verdict -> Decimals.parse(words[1]).map(score -> new Tally(score, verdict)))
        : Optional.empty();
  }

  private static JudgeException failure(Scoring.Custom folder, String what) {
    return JudgeException.withDetails(
        "the grader %s failed on data/%s".formatted(folder.grader().name(), folder.group()),
        "it " + what);
  }
}
