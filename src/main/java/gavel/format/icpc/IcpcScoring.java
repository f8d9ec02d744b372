package gavel.format.icpc;

import gavel.core.BadInputException;
import gavel.core.Diagnostics;
import gavel.core.Nearest;
import gavel.core.Place;
import gavel.problem.Group;
import gavel.problem.Scoring;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.yaml.Node;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns a package's folders of tests into groups, and into the rule that scores them. */
final class IcpcScoring {
  private static final BigDecimal FULL = BigDecimal.valueOf(100);
  private static final Set<String> OTHER_GRADER_FLAGS =
      Set.of(
          "worst_error",
          "no_errors",
          "first_error",
          "always_accept",
          "accept_if_any_accepted",
          "ignore_sample");

  private final IcpcFiles files;
  private final IcpcData.Folder data;
  private final Map<String, Scoring> byFolder = new HashMap<>();
  private final Set<String> added = new HashSet<>();
  private final Set<String> needingAll = new HashSet<>();
  private final boolean customScores;
  private final Map<String, List<String>> testsToPass = new HashMap<>();
  private final Scoring whole;

  IcpcScoring(IcpcFiles files, IcpcMetadata metadata, IcpcData.Folder data) {
    this.files = files;
    this.data = data;
    customScores = metadata.customScores();
    if (!metadata.scoring()) {
      whole = passFail();
    } else if (metadata.legacy()
        || (data.uses(IcpcDataReader.LEGACY_SETTINGS) && !data.uses(IcpcDataReader.SETTINGS))) {
      whole = graded(data);
    } else {
      whole = aggregated();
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

  /** By the legacy format's default grader. */
  private Scoring graded(IcpcData node) {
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
    return note(folder, aggregate, customScores ? ranged(folder, rule) : rule);
  }

  /** Where the validator gives the scores, only a range says what there is to earn. */
  private Scoring ranged(IcpcData.Folder folder, Scoring rule) {
    List<Optional<BigDecimal>> ends =
        folder.settings().words("range").stream()
            .map(end -> new Node.Scalar(Place.of(folder.path()), end).asDecimal(new Diagnostics()))
            .toList();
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

  /** By the rules of 2025-09, under which samples never score. */
  private Scoring aggregated() {
    testsToPass.put(IcpcDataReader.SAMPLE, List.of());
    Scoring secret = Scoring.Combined.of(Scoring.Aggregate.SUM, List.of());
    for (IcpcData.Folder folder : data.folders()) {
      if (folder.name().equals(IcpcDataReader.SAMPLE)) {
        testsToPass.put(folder.name(), folder.testNames());
      } else {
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
      files
          .diagnostics()
          .error(
              Place.of(folder.path()),
              top
                  ? "holds both test groups and tests outside them"
                  : "is a test group, so it cannot hold further groups");
    }
    Scoring.Aggregate aggregate =
        mode.equals("sum") ? Scoring.Aggregate.SUM : Scoring.Aggregate.MIN;
    Scoring rule =
        groups.isEmpty() || mode.equals("pass-fail")
            ? Scoring.worth(
                maxScore(folder, top),
                aggregate,
                mode.equals("pass-fail") ? Scoring.Awards.NONE : Scoring.Awards.UP_TO_ITS_POINTS,
                folder.testNames())
            : Scoring.Combined.of(
                aggregate, groups.stream().map(group -> aggregated(group, false)).toList());
    testsToPass.put(
        folder.name(),
        Stream.concat(required.stream(), folder.testNames().stream()).distinct().toList());
    return note(folder, aggregate, new Scoring.Conditional(required, rule));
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

  private BigDecimal maxScore(IcpcData.Folder folder, boolean top) {
    if (folder.own().text("max_score").map("unbounded"::equals).orElse(!top)) {
      files.unsupported(folder.path(), "scores with no upper bound; give the group a 'max_score'");
      return BigDecimal.ZERO;
    }
    return folder.own().number("max_score").orElse(FULL);
  }
}
