package gavel.problem.format.icpc;

import gavel.base.Nearest;
import gavel.problem.Scoring;
import gavel.problem.format.files.ProblemFolder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Scores folders by the rules of 2025-09, under which samples never score. */
final class ScoreAggregation {
  private final ProblemFolder files;
  private final IcpcScoring.Notes notes;
  private final Map<String, List<String>> testsToPass = new HashMap<>();
  private boolean secretIsUnbounded;

  ScoreAggregation(ProblemFolder files, IcpcScoring.Notes notes) {
    this.files = files;
    this.notes = notes;
  }

  Scoring aggregated(IcpcData.Folder data) {
    testsToPass.put(IcpcDataReader.SAMPLE, List.of());
    Scoring secret = Scoring.Combined.of(Scoring.Aggregate.SUM, List.of());
    for (IcpcData.Folder folder : data.folders()) {
      if (folder.name().equals(IcpcDataReader.SAMPLE)) {
        testsToPass.put(folder.name(), folder.testNames());
      } else {
        secretIsUnbounded = folder.own().placeOf("max_score", "unbounded").isPresent();
        secret = aggregated(folder, true);
      }
    }
    return secret;
  }

  private Scoring aggregated(IcpcData.Folder folder, boolean top) {
    IcpcKeys own = folder.own();
    List<String> required = required(own);
    String mode = own.text("score_aggregation").orElse(top ? "sum" : "pass-fail");
    if (!Set.of("pass-fail", "sum", "min").contains(mode)) {
      own.error("score_aggregation", "expected pass-fail, sum or min, not '" + mode + "'");
    }
    List<IcpcData.Folder> groups =
        folder.folders().stream().filter(inner -> inner.uses(IcpcDataReader.SETTINGS)).toList();
    if (!groups.isEmpty() && (!top || groups.size() < folder.children().size())) {
      files.error(
          folder.path(),
          top
              ? "holds both test groups and tests outside them"
              : "is a test group, so it cannot hold further groups");
    }
    Scoring.Aggregate aggregate =
        mode.equals("sum") ? Scoring.Aggregate.SUM : Scoring.Aggregate.MIN;
    Scoring rule =
        groups.isEmpty() || mode.equals("pass-fail")
            ? ofTests(folder, top, aggregate, mode.equals("pass-fail"))
            : Scoring.Combined.of(
                aggregate, groups.stream().map(group -> aggregated(group, false)).toList());
    testsToPass.put(
        folder.name(),
        Stream.concat(required.stream(), folder.testNames().stream()).distinct().toList());
    return notes.note(
        folder, IcpcScoring.Kind.of(aggregate), new Scoring.Conditional(required, rule));
  }

  private List<String> required(IcpcKeys own) {
    List<String> tests = new ArrayList<>();
    for (String group : own.words("require_pass")) {
      List<String> known =
          testsToPass.getOrDefault(group, testsToPass.get(IcpcDataReader.SECRET + "/" + group));
      if (known == null) {
        own.error(
            "require_pass",
            "'"
                + group
                + "' is not an earlier group"
                + Nearest.hint(group, new TreeSet<>(testsToPass.keySet())));
      } else {
        tests.addAll(known);
      }
    }
    return tests;
  }

  private Scoring ofTests(
      IcpcData.Folder folder, boolean top, Scoring.Aggregate aggregate, boolean passFail) {
    Optional<BigDecimal> most = maxScore(folder, top);
    if (most.isPresent()) {
      Scoring.Awards awards = passFail ? Scoring.Awards.NONE : Scoring.Awards.UP_TO_ITS_POINTS;
      return Scoring.worth(most.get(), aggregate, awards, folder.testNames());
    }
    if (passFail || !secretIsUnbounded) {
      files.error(
          folder.path(),
          "needs a 'max_score', unless it has sum or min aggregation and that of secret is unbounded");
    }
    return new Scoring.Unbounded(
        Scoring.worth(BigDecimal.ZERO, aggregate, Scoring.Awards.REQUIRED, folder.testNames()));
  }

  /** Empty if it is unbounded. */
  private static Optional<BigDecimal> maxScore(IcpcData.Folder folder, boolean top) {
    return folder.own().text("max_score").map("unbounded"::equals).orElse(!top)
        ? Optional.empty()
        : Optional.of(folder.own().number("max_score").orElse(IcpcScoring.FULL));
  }
}
