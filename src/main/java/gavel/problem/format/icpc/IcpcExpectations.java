package gavel.problem.format.icpc;

import gavel.base.Diagnostics;
import gavel.base.yaml.Node;
import gavel.problem.Example;
import gavel.problem.ExpectedResult;
import gavel.problem.Scoring;
import gavel.problem.Verdict;
import gavel.problem.format.files.ProblemFolder;
import gavel.source.Runnability;
import java.math.BigDecimal;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads the expected result of a submission: from its folder, from submissions.yaml, or from a tag
 * in its source.
 */
final class IcpcExpectations {
  private static final Map<String, Set<Verdict>> VERDICTS =
      Map.of(
          "AC",
          Set.of(Verdict.AC),
          "WA",
          Set.of(Verdict.WA),
          "TLE",
          Set.of(Verdict.TLE),
          "RTE",
          Set.of(Verdict.RE, Verdict.MLE, Verdict.OLE));
  private static final String ANY = "AC WA TLE RTE";
  private static final String PARTIAL = "partially_accepted";

  private record Usual(String permitted, String required) {}

  private static final Map<String, Usual> FOLDERS =
      Map.of(
          "accepted", new Usual("AC", ANY),
          "rejected", new Usual(ANY, "WA TLE RTE"),
          "wrong_answer", new Usual("AC WA", "WA"),
          "time_limit_exceeded", new Usual("AC TLE", "TLE"),
          "run_time_error", new Usual("AC RTE", "RTE"),
          "brute_force", new Usual("AC TLE RTE", "TLE RTE"));

  /** The verdict that a legacy package's graders must give. */
  private static final Map<String, String> LEGACY_FOLDERS =
      Map.of(
          "accepted",
          "AC",
          PARTIAL,
          "AC",
          "wrong_answer",
          "WA",
          "time_limit_exceeded",
          "TLE",
          "run_time_error",
          "RTE");

  private static final Pattern TAG = Pattern.compile("@EXPECTED_(?:RESULTS|SCORE)@: *([\\w ,-]+)");
  private static final Map<String, Set<Verdict>> TAG_VERDICTS =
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

  private static final Set<String> KEYS =
      Set.of(
          "language",
          "entrypoint",
          "authors",
          "model_solution",
          "permitted",
          "required",
          "score",
          "message",
          "use_for_time_limit");

  private final boolean legacy;
  private final List<String> tests;
  private final IcpcScoring scoring;
  private final IcpcKeys patterns;
  private final Diagnostics diagnostics;

  IcpcExpectations(ProblemFolder files, boolean legacy, List<String> tests, IcpcScoring scoring) {
    this.legacy = legacy;
    this.tests = tests;
    this.scoring = scoring;
    this.diagnostics = files.diagnostics();
    patterns =
        files
            .optional("submissions/submissions.yaml")
            .map(file -> IcpcKeys.read(files, file, any -> true))
            .orElseGet(() -> new IcpcKeys(diagnostics));
  }

  /**
   * Returns nothing if the package expects no particular result. {@code name} is the path below
   * submissions/.
   */
  Optional<ExpectedResult> of(String folder, String name, Path path) {
    Optional<ExpectedResult> graded = graded(folder);
    Optional<Usual> usual =
        Optional.ofNullable(FOLDERS.get(folder)).filter(any -> graded.isEmpty());
    List<ExpectedResult> parts = new ArrayList<>(graded.stream().toList());
    if (usual.isPresent() && !patterns.names().contains(folder)) {
      parts.addAll(stated("", new IcpcKeys(diagnostics), usual));
    }
    if (folder.equals(PARTIAL) && graded.isEmpty()) {
      Scoring whole = scoring.whole();
      parts.add(
          whole.isBounded()
              ? ExpectedResult.partial(whole.maxScore())
              : new ExpectedResult.Scores());
    }
    for (String pattern : matching(name)) {
      IcpcKeys keys = patterns.section(pattern, any -> true);
      parts.addAll(stated("", keys, usual.filter(any -> pattern.equals(folder))));
      for (String scope : keys.names()) {
        if (!KEYS.contains(scope)) {
          parts.addAll(scoped(scope, keys));
        }
      }
    }
    return parts.isEmpty()
        ? fromTag(path)
        : Optional.of(parts.size() == 1 ? parts.get(0) : new ExpectedResult.All(parts));
  }

  /**
   * What problemtools asks of a legacy folder, unless submissions.yaml lists verdicts for it. The
   * format's text speaks of single tests instead, but packages are made to pass problemtools.
   */
  private Optional<ExpectedResult> graded(String folder) {
    Set<String> keys = patterns.section(folder, any -> true).names();
    return Optional.ofNullable(LEGACY_FOLDERS.get(folder))
        .filter(any -> !keys.contains("permitted") && !keys.contains("required"))
        .map(VERDICTS::get)
        .flatMap(
            verdicts ->
                scoring
                    .legacyRule()
                    .map(
                        rule -> new ExpectedResult.Graded(rule, verdicts, folder.equals(PARTIAL))));
  }

  /** Whether a missing time limit must leave room for this example. */
  boolean isTimed(Example example) {
    List<String> uses =
        matching(example.name()).stream()
            .flatMap(
                pattern ->
                    patterns.section(pattern, any -> true).text("use_for_time_limit").stream())
            .toList();
    boolean usually =
        legacy ? example.name().startsWith("accepted/") : !example.expected().permits(Verdict.TLE);
    return uses.contains("lower") || (usually && !uses.contains("false"));
  }

  private List<String> matching(String submission) {
    return patterns.names().stream().filter(pattern -> matcher(pattern).test(submission)).toList();
  }

  private List<ExpectedResult> scoped(String scope, IcpcKeys outer) {
    if (tests.stream().noneMatch(matcher(scope))) {
      diagnostics.warning(
          outer.get(scope).orElseThrow().place(),
          "'" + scope + "' is ignored: it is neither a key nor the name of any test");
      return List.of();
    }
    IcpcKeys keys = outer.section(scope, KEYS::contains);
    keys.notHonoured("score", "the score of one group is not checked");
    return stated(scope, keys, Optional.empty());
  }

  private List<ExpectedResult> stated(String scope, IcpcKeys keys, Optional<Usual> usual) {
    keys.notHonoured("message", "the validator's messages are not checked");
    keys.notHonoured("language", "the file's extension decides");
    keys.notHonoured("entrypoint", "gavel finds the entry point itself");
    List<ExpectedResult> parts = new ArrayList<>();
    if (usual.isPresent()
        || keys.get("permitted").isPresent()
        || keys.get("required").isPresent()) {
      Set<Verdict> permitted = verdicts(keys, "permitted", usual.map(Usual::permitted).orElse(ANY));
      Set<Verdict> required = verdicts(keys, "required", usual.map(Usual::required).orElse(ANY));
      Set<String> covered =
          tests.stream()
              .filter(scope.isEmpty() ? test -> true : matcher(scope))
              .collect(Collectors.toSet());
      parts.add(
          scope.isEmpty() && permitted.equals(Set.of(Verdict.AC))
              ? new ExpectedResult.Overall(Verdict.AC)
              : new ExpectedResult.PerTest(scope, covered, permitted, required));
    }
    keys.get("score").filter(node -> scope.isEmpty()).flatMap(this::score).ifPresent(parts::add);
    return parts;
  }

  private Optional<ExpectedResult> score(Node node) {
    List<BigDecimal> bounds =
        (node instanceof Node.Sequence range ? range.items() : List.of(node))
            .stream().flatMap(bound -> bound.asDecimal(diagnostics).stream()).toList();
    return bounds.isEmpty()
        ? Optional.empty()
        : Optional.of(new ExpectedResult.Score(Collections.min(bounds), Collections.max(bounds)));
  }

  private static Set<Verdict> verdicts(IcpcKeys keys, String key, String usual) {
    Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
    for (String word : keys.get(key).isPresent() ? keys.words(key) : List.of(usual.split(" "))) {
      if (!VERDICTS.containsKey(word)) {
        keys.error(key, "expected AC, WA, TLE or RTE, not '" + word + "'");
      }
      verdicts.addAll(VERDICTS.getOrDefault(word, Set.of()));
    }
    return verdicts;
  }

  /** A pattern matches a path, and all that lies below it. */
  private static Predicate<String> matcher(String glob) {
    try {
      PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + glob + "{,/**}");
      return name -> matcher.matches(Path.of(name));
    } catch (IllegalArgumentException notAGlob) {
      return glob::equals;
    }
  }

  /** Reads DOMjudge's comment that lists the verdicts which a submission may get. */
  private static Optional<ExpectedResult> fromTag(Path program) {
    Set<Verdict> verdicts =
        Runnability.files(program).stream()
            .flatMap(file -> TAG.matcher(IcpcFiles.text(file)).results())
            .flatMap(tag -> Stream.of(tag.group(1).split(",")))
            .flatMap(
                word ->
                    TAG_VERDICTS
                        .getOrDefault(
                            word.strip().toUpperCase(Locale.ROOT).replace('_', '-'), Set.of())
                        .stream())
            .collect(Collectors.toSet());
    return verdicts.isEmpty() ? Optional.empty() : Optional.of(new ExpectedResult.OneOf(verdicts));
  }
}
