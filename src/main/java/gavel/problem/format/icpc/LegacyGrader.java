package gavel.problem.format.icpc;

import gavel.base.Decimals;
import gavel.problem.Scoring;
import gavel.problem.Tool;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Gives folders a verdict and a score as the legacy format's graders do.
 *
 * @param graders the package's own grader, if a folder's settings ask for it
 */
record LegacyGrader(
    IcpcMetadata metadata, Function<IcpcKeys, Optional<Tool>> graders, IcpcScoring.Notes notes) {
  private static final Set<String> SCORE_MODES = Set.of("sum", "avg", "min", "max");
  private static final Set<String> VERDICT_MODES =
      Set.of("worst_error", "no_errors", "first_error", "always_accept");
  private static final Set<String> OTHER_FLAGS = Set.of("accept_if_any_accepted", "ignore_sample");

  Scoring graded(IcpcData node) {
    if (node instanceof IcpcData.Case test) {
      return new Scoring.Single(
          test.name(),
          score(test, "accept_score").orElse(BigDecimal.ONE),
          score(test, "reject_score").orElse(BigDecimal.ZERO),
          metadata.customScores() ? Scoring.Awards.ANY : Scoring.Awards.NONE);
    }
    IcpcData.Folder folder = (IcpcData.Folder) node;
    return graders
        .apply(folder.settings())
        .map(grader -> byItsOwnGrader(folder, grader))
        .orElseGet(() -> byTheDefaultGrader(folder));
  }

  private Optional<BigDecimal> score(IcpcData.Case test, String key) {
    return metadata.scoring() ? test.settings().number(key) : Optional.empty();
  }

  private Scoring byItsOwnGrader(IcpcData.Folder folder, Tool grader) {
    List<Scoring> parts = folder.children().stream().map(this::graded).toList();
    Scoring rule = new Scoring.Custom(folder.name(), grader, stopsAtFailure(folder), parts);
    return notes.note(
        folder,
        rule.endsAtFailure() ? IcpcScoring.Kind.ALL_OR_NOTHING : IcpcScoring.Kind.OTHER,
        ranged(folder, new Scoring.IfAccepted(rule), true));
  }

  private Scoring byTheDefaultGrader(IcpcData.Folder folder) {
    // Inherited flags may be meant for a custom grader, so only the folder's own are checked.
    for (String flag : folder.own().words("grader_flags")) {
      if (metadata.scoring()
          && !(SCORE_MODES.contains(flag)
              || VERDICT_MODES.contains(flag)
              || OTHER_FLAGS.contains(flag))) {
        folder.own().error("grader_flags", "the default grader has no flag '" + flag + "'");
      }
    }
    List<String> flags = folder.settings().words("grader_flags");
    Scoring.Aggregate aggregate =
        Scoring.Aggregate.valueOf(last(SCORE_MODES, flags).orElse("sum").toUpperCase(Locale.ROOT));
    String mode = last(VERDICT_MODES, flags).orElse("worst_error");
    Scoring.Needs needs =
        mode.equals("always_accept")
            ? Scoring.Needs.NONE
            : flags.contains("accept_if_any_accepted") ? Scoring.Needs.ANY : Scoring.Needs.ALL;
    Scoring.Blame blame = mode.equals("first_error") ? Scoring.Blame.FIRST : Scoring.Blame.WORST;
    List<Scoring> parts =
        folder.children().stream()
            .filter(
                child ->
                    !(flags.contains("ignore_sample")
                        && child.name().equals(IcpcDataReader.SAMPLE)))
            .map(this::graded)
            .toList();
    Scoring rule =
        new Scoring.IfAccepted(
            new Scoring.Combined(aggregate, needs, blame, stopsAtFailure(folder), parts));
    boolean holdsAGrader = !rule.graders().isEmpty();
    boolean hasScoredTests =
        folder.name().startsWith(IcpcDataReader.SECRET)
            && folder.folders().size() < folder.children().size();
    return notes.note(
        folder,
        // A grader inside may forgive a failure.
        holdsAGrader && aggregate == Scoring.Aggregate.MIN
            ? IcpcScoring.Kind.OTHER
            : IcpcScoring.Kind.of(aggregate),
        metadata.customScores() || holdsAGrader
            ? ranged(folder, rule, metadata.customScores() && hasScoredTests)
            : rule);
  }

  private static Optional<String> last(Set<String> modes, List<String> flags) {
    return flags.stream().filter(modes::contains).reduce((earlier, later) -> later);
  }

  private boolean stopsAtFailure(IcpcData.Folder folder) {
    String onReject = folder.settings().text("on_reject").orElse("break");
    if (metadata.scoring() && !Set.of("break", "continue").contains(onReject)) {
      folder.settings().error("on_reject", "expected break or continue, not '" + onReject + "'");
    }
    return onReject.equals("break");
  }

  /** Where a program gives the scores, only a range says what there is to earn. */
  private static Scoring ranged(IcpcData.Folder folder, Scoring rule, boolean takesAnyScore) {
    List<Optional<BigDecimal>> ends =
        folder.settings().words("range").stream().map(Decimals::parse).toList();
    if (ends.size() == 2 && ends.get(1).isPresent()) {
      return new Scoring.Ranged(
          folder.settings().get("range").orElseThrow().place(),
          ends.get(0).orElse(BigDecimal.valueOf(Long.MIN_VALUE)),
          ends.get(1).orElseThrow(),
          rule);
    }
    if (!ends.isEmpty()
        && !(ends.size() == 2
            && folder.settings().words("range").get(1).matches("(?i)\\+?inf.*"))) {
      folder.settings().error("range", "expected two numbers, such as '0 100' or '0 inf'");
    }
    return takesAnyScore ? new Scoring.Unbounded(rule) : rule;
  }
}
