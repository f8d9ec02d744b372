package gavel.format.icpc;

import gavel.core.Nearest;
import gavel.core.Place;
import gavel.problem.Group;
import gavel.problem.Scoring;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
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
  private final Map<String, List<String>> testsToPass = new HashMap<>();
  private final Scoring whole;

  IcpcScoring(IcpcFiles files, IcpcMetadata metadata, IcpcData.Folder data) {
    this.files = files;
    this.data = data;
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
        && combinesBy(folder, Scoring.Aggregate.SUM);
  }

  private boolean combinesBy(IcpcData.Folder folder, Scoring.Aggregate aggregate) {
    return byFolder.get(folder.name()) instanceof Scoring.Combined combined
        && combined.aggregate() == aggregate;
  }

  private Group group(IcpcData.Folder folder) {
    BigDecimal points =
        Optional.ofNullable(byFolder.get(folder.name()))
            .map(rule -> rule.score(test -> true))
            .orElse(BigDecimal.ZERO);
    boolean shown =
        folder.name().equals(IcpcDataReader.SAMPLE)
            || folder.tests().stream()
                .allMatch(
                    test ->
                        test.settings()
                            .get("full_feedback")
                            .flatMap(node -> node.asBoolean(files.diagnostics()))
                            .orElse(false));
    return Group.declared(
        folder.name(), points, combinesBy(folder, Scoring.Aggregate.MIN), !shown, false);
  }

  private Scoring passFail() {
    Scoring all = Scoring.worth(FULL, Scoring.Aggregate.MIN, data.testNames());
    byFolder.put(data.children().get(data.children().size() - 1).name(), all);
    return all;
  }

  /** By the legacy format's default grader. */
  private Scoring graded(IcpcData node) {
    if (node instanceof IcpcData.Case test) {
      return new Scoring.Single(
          test.name(),
          test.settings().number("accept_score").orElse(BigDecimal.ONE),
          test.settings().number("reject_score").orElse(BigDecimal.ZERO));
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
    Scoring rule = new Scoring.Combined(aggregate, needs(flags), onReject.equals("break"), parts);
    byFolder.put(folder.name(), rule);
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
    Scoring rule =
        groups.isEmpty() || mode.equals("pass-fail")
            ? Scoring.worth(
                maxScore(folder, top),
                mode.equals("sum") ? Scoring.Aggregate.AVG : Scoring.Aggregate.MIN,
                folder.testNames())
            : Scoring.Combined.of(
                mode.equals("sum") ? Scoring.Aggregate.SUM : Scoring.Aggregate.MIN,
                groups.stream().map(group -> aggregated(group, false)).toList());
    byFolder.put(folder.name(), rule);
    testsToPass.put(
        folder.name(),
        Stream.concat(required.stream(), folder.testNames().stream()).distinct().toList());
    return new Scoring.Conditional(required, rule);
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
      files.unsupported(
          folder.path(), "groups with no 'max_score', whose scores the output validator gives");
      return BigDecimal.ZERO;
    }
    return folder.own().number("max_score").orElse(FULL);
  }
}
