package gavel.problem.format.icpc;

import gavel.problem.Group;
import gavel.problem.Scoring;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.problem.format.files.ProblemFolder;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns a package's folders of tests into groups, and into the rule that scores them. */
final class IcpcScoring {
  static final BigDecimal FULL = BigDecimal.valueOf(100);

  /** Records how a folder is scored, and returns that rule under the folder's name. */
  @FunctionalInterface
  interface Notes {
    Scoring note(IcpcData folder, Scoring.Aggregate aggregate, Scoring rule);
  }

  private final ProblemFolder files;
  private final IcpcData.Folder data;
  private final Map<String, Scoring> byFolder = new HashMap<>();
  private final Set<String> added = new HashSet<>();
  private final Set<String> needingAll = new HashSet<>();
  private final Scoring whole;

  IcpcScoring(ProblemFolder files, IcpcMetadata metadata, IcpcData.Folder data) {
    this.files = files;
    this.data = data;

    if (!metadata.scoring()) {
      whole = passFail();
    } else if (metadata.legacy()
        || (data.uses(IcpcDataReader.LEGACY_SETTINGS) && !data.uses(IcpcDataReader.SETTINGS))) {
      whole = new LegacyGrader(metadata.customScores(), this::note).graded(data);
    } else {
      whole = new ScoreAggregation(files, this::note).aggregated(data);
    }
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
        && added.contains(folder.name());
  }

  private Scoring note(IcpcData node, Scoring.Aggregate aggregate, Scoring rule) {
    if (aggregate == Scoring.Aggregate.SUM) {
      added.add(node.name());
    } else if (aggregate == Scoring.Aggregate.MIN) {
      needingAll.add(node.name());
    }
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
            needingAll.contains(folder.name()),
            folder.tests().stream().allMatch(test -> test.marking(files.diagnostics()).hidden()),
            false)
        .needing(folder.own().words("require_pass"));
  }

  private Scoring passFail() {
    return note(
        data.children().get(data.children().size() - 1),
        Scoring.Aggregate.MIN,
        Scoring.worth(FULL, Scoring.Aggregate.MIN, Scoring.Awards.NONE, data.testNames()));
  }
}
