package gavel.problem.format.icpc;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.problem.Group;
import gavel.problem.Scoring;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.problem.Tool;
import gavel.problem.format.files.ProblemFolder;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns a package's folders of tests into groups, and into the rule that scores them. */
final class IcpcScoring {
  static final BigDecimal FULL = BigDecimal.valueOf(100);

  /** How a folder's points come from those of its parts. */
  enum Kind {
    ADDED,
    ALL_OR_NOTHING,
    OTHER;

    static Kind of(Scoring.Aggregate aggregate) {
      return switch (aggregate) {
        case SUM -> ADDED;
        case MIN -> ALL_OR_NOTHING;
        case AVG, MAX -> OTHER;
      };
    }
  }

  /** Records how a folder is scored, and returns that rule under the folder's name. */
  @FunctionalInterface
  interface Notes {
    Scoring note(IcpcData folder, Kind kind, Scoring rule);
  }

  private final ProblemFolder files;
  private final IcpcData.Folder data;
  private final Map<String, Scoring> byFolder = new HashMap<>();
  private final Map<String, Kind> kinds = new HashMap<>();
  private final Optional<Scoring> legacyRule;
  private final Scoring whole;

  IcpcScoring(
      ProblemFolder files,
      IcpcMetadata metadata,
      IcpcData.Folder data,
      Function<IcpcKeys, Optional<Tool>> graders) {
    this.files = files;
    this.data = data;
    if (metadata.legacy()
        || (data.uses(IcpcDataReader.LEGACY_SETTINGS) && !data.uses(IcpcDataReader.SETTINGS))) {
      Notes notes =
          metadata.scoring()
              ? this::note
              : (folder, kind, rule) -> new Scoring.Named(folder.name(), rule);
      legacyRule = Optional.of(new LegacyGrader(metadata, graders, notes).graded(data));
    } else {
      refuseGraders(data);
      legacyRule = Optional.empty();
    }
    whole =
        metadata.scoring()
            ? legacyRule.orElseGet(() -> new ScoreAggregation(files, this::note).aggregated(data))
            : passFail();
  }

  private static void refuseGraders(IcpcData.Folder folder) {
    Optional<Place> asked = folder.own().placeOf("grading", "custom");
    if (asked.isPresent()) {
      throw new BadInputException(asked.get(), "only the legacy format has custom graders");
    }
    folder.folders().forEach(IcpcScoring::refuseGraders);
  }

  /** What gives a submission its verdict in the legacy format, in a pass-fail package too. */
  Optional<Scoring> legacyRule() {
    return legacyRule;
  }

  Scoring whole() {
    return whole;
  }

  /** The samples and the secret tests; or in their place, the secret groups whose points add up. */
  List<TestGroup> groups(Function<IcpcData.Case, TestEntry> entry) {
    return data.folders().stream()
        .flatMap(folder -> addsUpGroups(folder) ? folder.folders().stream() : Stream.of(folder))
        .map(folder -> new TestGroup(group(folder), folder.tests().stream().map(entry).toList()))
        .toList();
  }

  private boolean addsUpGroups(IcpcData.Folder folder) {
    return folder.name().equals(IcpcDataReader.SECRET)
        && folder.children().stream().allMatch(child -> byFolder.containsKey(child.name()))
        && kinds.get(folder.name()) == Kind.ADDED;
  }

  private Scoring note(IcpcData node, Kind kind, Scoring rule) {
    kinds.put(node.name(), kind);
    byFolder.put(node.name(), rule);
    return new Scoring.Named(node.name(), rule);
  }

  private Group group(IcpcData.Folder folder) {
    BigDecimal points =
        Optional.ofNullable(byFolder.get(folder.name()))
            .map(Scoring::maxScore)
            .orElse(BigDecimal.ZERO);
    return Group.declared(
            folder.name(),
            points,
            kinds.get(folder.name()) == Kind.ALL_OR_NOTHING,
            folder.tests().stream().allMatch(test -> test.marking(files.diagnostics()).hidden()),
            false)
        .needing(folder.own().words("require_pass"));
  }

  private Scoring passFail() {
    return note(
        data.children().get(data.children().size() - 1),
        Kind.ALL_OR_NOTHING,
        Scoring.worth(FULL, Scoring.Aggregate.MIN, Scoring.Awards.NONE, data.testNames()));
  }
}
