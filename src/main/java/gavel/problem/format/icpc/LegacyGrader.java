package gavel.problem.format.icpc;

import gavel.base.BadInputException;
import gavel.base.Decimals;
import gavel.base.Place;
import gavel.problem.Scoring;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Scores folders as the legacy format's default grader does. */
record LegacyGrader(boolean customScores, IcpcScoring.Notes notes) {
  private static final Set<String> OTHER_GRADER_FLAGS =
      Set.of(
          "worst_error",
          "no_errors",
          "first_error",
          "always_accept",
          "accept_if_any_accepted",
          "ignore_sample");

  Scoring graded(IcpcData node) {
    if (node instanceof IcpcData.Case test) {
      return new Scoring.Single(
          test.name(),
          test.settings().number("accept_score").orElse(BigDecimal.ONE),
          test.settings().number("reject_score").orElse(BigDecimal.ZERO),
          customScores ? Scoring.Awards.ANY : Scoring.Awards.NONE);
    }
    IcpcData.Folder folder = (IcpcData.Folder) node;
    IcpcKeys settings = folder.settings();
    List<String> flags = settings.words("grader_flags");
    Scoring.Aggregate aggregate = Scoring.Aggregate.SUM;
    for (String flag : flags) {
      if (Set.of("sum", "avg", "min", "max").contains(flag)) {
        aggregate = Scoring.Aggregate.valueOf(flag.toUpperCase(Locale.ROOT));
      } else if (!OTHER_GRADER_FLAGS.contains(flag)) {
        settings.error("grader_flags", "the default grader has no flag '" + flag + "'");
      }
    }
    String onReject = settings.text("on_reject").orElse("break");
    if (!Set.of("break", "continue").contains(onReject)) {
      settings.error("on_reject", "expected break or continue, not '" + onReject + "'");
    }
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
            new Scoring.Combined(aggregate, needs(flags), onReject.equals("break"), parts));
    return notes.note(folder, aggregate, customScores ? ranged(folder, rule) : rule);
  }

  /** Where the validator gives the scores, only a range says what there is to earn. */
  private Scoring ranged(IcpcData.Folder folder, Scoring rule) {
    List<Optional<BigDecimal>> ends =
        folder.settings().words("range").stream().map(Decimals::parse).toList();
    if (ends.size() == 2 && ends.get(1).isPresent()) {
      return new Scoring.Ranged(
          folder.settings().get("range").orElseThrow().place(),
          ends.get(0).orElse(BigDecimal.valueOf(Long.MIN_VALUE)),
          ends.get(1).orElseThrow(),
          rule);
    }
    if (folder.name().startsWith(IcpcDataReader.SECRET)
        && folder.folders().size() < folder.children().size()) {
      throw new BadInputException(
          Place.of(folder.path()),
          IcpcFiles.UNSUPPORTED + "scores with no upper bound; give its testdata.yaml a 'range'");
    }
    return rule;
  }

  private static Scoring.Needs needs(List<String> flags) {
    int strictMode =
        Stream.of("worst_error", "no_errors", "first_error")
            .mapToInt(flags::lastIndexOf)
            .max()
            .orElse(-1);
    if (flags.lastIndexOf("always_accept") > strictMode) {
      return Scoring.Needs.NONE;
    }
    return flags.contains("accept_if_any_accepted") ? Scoring.Needs.ANY : Scoring.Needs.ALL;
  }
}
