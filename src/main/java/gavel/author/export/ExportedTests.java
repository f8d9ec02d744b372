package gavel.author.export;

import static java.util.Objects.requireNonNull;

import gavel.base.BadInputException;
import gavel.base.Decimals;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.problem.Checking;
import gavel.problem.Problem;
import gavel.problem.Rules;
import gavel.problem.Scoring;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Lays out the tests under data/, with the settings by which the format's default grader gives the
 * same scores.
 */
final class ExportedTests {
  private static final int LONGEST_TYPED = 1 << 16;
  private static final String SECRET = "data/secret";
  private static final String ANY_ACCEPTED = "sum accept_if_any_accepted";
  private static final String SETTINGS = "/testdata.yaml";

  private final PreparedProblem prepared;
  private final Problem problem;
  private final PackageFiles files;
  private final ExportedValidators validators;
  private final List<PreparedTest> tests;
  private final Set<String> samples;
  private final Map<String, Rules> rules = new HashMap<>();
  private final Map<String, Scoring.Single> worth = new HashMap<>();
  private final Set<String> secret = new HashSet<>();

  /** Whether the output validator gives scores, and so must be told each test's points. */
  private boolean scores;

  ExportedTests(PreparedProblem prepared, PackageFiles files, ExportedValidators validators) {
    this.prepared = prepared;
    this.problem = prepared.problem();
    this.files = files;
    this.validators = validators;
    tests = prepared.tests().stream().filter(test -> !test.group().extra()).toList();
    samples =
        prepared.inputTests().samples().stream()
            .map(PreparedTest::name)
            .collect(Collectors.toSet());
    problem
        .entries(TestEntry.OfInputs.class)
        .forEach(entry -> entry.names().forEach(name -> rules.put(name, entry.rules())));
    problem.scoring().tests().forEach(single -> worth.put(single.test(), single));
  }

  List<PreparedTest> all() {
    return tests;
  }

  /** Whether a test was written under data/secret. */
  boolean isSecret(String test) {
    return secret.contains(test);
  }

  void requireLegal() {
    for (PreparedTest test : tests) {
      Optional<String> why = prepared.validation().violation(test.input(), rulesOf(test));
      if (why.isPresent()) {
        throw new BadInputException(
            Place.of(problem.origin().path()),
            "test '" + test.name() + "' is illegal: " + why.get());
      }
    }
  }

  /**
   * The first failure decides the verdict, so numbers keep the order, and only the leading samples
   * go into data/sample.
   */
  void addPassFail() {
    int leading = (int) tests.stream().takeWhile(test -> samples.contains(test.name())).count();
    add("data/sample", tests.subList(0, leading));
    add(SECRET, tests.subList(leading == tests.size() ? 0 : leading, tests.size()));
  }

  void addScoring(boolean validatorGivesScores) {
    scores = validatorGivesScores;
    String range = "range: 0 " + problem.maxScore().toPlainString() + "\n";
    files.add("data" + SETTINGS, "on_reject: continue\n" + range + "grader_flags: ignore_sample\n");
    files.add(
        SECRET + SETTINGS,
        "on_reject: continue\n" + range + "grader_flags: accept_if_any_accepted\n");
    List<PreparedTest> shown =
        tests.stream().filter(test -> samples.contains(test.name())).toList();
    if (!shown.isEmpty()) {
      addPart("data/sample", shown, "sum", BigDecimal.ZERO);
    }
    List<TestGroup> groups =
        problem.groups().stream()
            .filter(group -> !group.group().extra())
            .filter(
                group ->
                    group.group().points().signum() > 0 || !samples.containsAll(group.testNames()))
            .toList();
    for (int i = 0; i < groups.size(); i++) {
      addGroup(
          SECRET + "/" + numbered(i, groups.size(), groups.get(i).group().name()), groups.get(i));
    }
  }

  /**
   * The format has no dependencies, so the tests that a group needs come first in it, for no
   * points.
   */
  private void addGroup(String folder, TestGroup group) {
    List<TestGroup> needed = group.neededIn(problem.groups());
    BigDecimal points = group.group().points();
    String range = "range: 0 " + plain(points) + "\n";
    String own = folder;
    if (!needed.isEmpty()) {
      files.add(folder + SETTINGS, "on_reject: break\ngrader_flags: sum\n" + range);
      for (int i = 0; i < needed.size(); i++) {
        String name = numbered(i, needed.size() + 1, needed.get(i).group().name());
        addPart(folder + "/" + name, testsOf(needed.get(i)), "min", BigDecimal.ZERO);
      }
      own += "/" + numbered(needed.size(), needed.size() + 1, group.group().name());
    }
    if (group.group().allOrNothing()) {
      addPart(own, testsOf(group), "min", points);
      return;
    }
    // All tests in a folder are worth the same, so each different worth needs a folder.
    Map<String, List<PreparedTest>> byWorth = new LinkedHashMap<>();
    for (PreparedTest test : testsOf(group)) {
      byWorth.computeIfAbsent(plain(singleOf(test).ifPassed()), key -> new ArrayList<>()).add(test);
    }
    List<List<PreparedTest>> parts = List.copyOf(byWorth.values());
    if (parts.size() > 1) {
      files.add(
          own + SETTINGS, "on_reject: continue\ngrader_flags: " + ANY_ACCEPTED + "\n" + range);
    }
    for (int i = 0; i < parts.size(); i++) {
      String part = parts.size() > 1 ? own + "/" + numbered(i, parts.size(), "part") : own;
      addPart(part, parts.get(i), ANY_ACCEPTED, singleOf(parts.get(i).get(0)).ifPassed());
    }
  }

  /** Adds a folder of tests that are worth {@code each}. {@code grading} holds its grader flags. */
  private void addPart(String folder, List<PreparedTest> part, String grading, BigDecimal each) {
    boolean needsAll = grading.equals("min");
    BigDecimal most = needsAll ? each : each.multiply(BigDecimal.valueOf(part.size()));
    String flags = folder.startsWith(SECRET) ? validators.flagsFor(rulesOf(part.get(0))) : "";
    boolean inPercent = singleOf(part.get(0)).awards() == Scoring.Awards.PERCENT;
    BigDecimal unit = inPercent ? each.movePointLeft(2) : BigDecimal.ONE;
    String settings =
        "on_reject: %s\ngrader_flags: %s\naccept_score: %s\nrange: 0 %s\n"
            .formatted(
                needsAll ? "break" : "continue",
                grading,
                plain(each),
                plain(most.setScale(4, RoundingMode.CEILING)));
    settings += flags.isEmpty() ? "" : "input_validator_flags: " + flags + "\n";
    settings += scores ? "output_validator_flags: " + plain(each) + " " + plain(unit) + "\n" : "";
    files.add(folder + SETTINGS, settings);
    add(folder, part);
  }

  private void add(String folder, List<PreparedTest> part) {
    for (PreparedTest test : part) {
      String path = folder + "/" + numbered(tests.indexOf(test), tests.size(), test.name());
      files.add(path + ".in", test.input());
      files.add(
          path + ".ans",
          problem.rules().checking() instanceof Checking.Exact
              ? test.answer()
              : withItsLastLineEnded(test.answer()));
      if (folder.startsWith(SECRET)) {
        secret.add(test.name());
      }
      test.hint().ifPresent(hint -> files.add(path + ".hint", hint + "\n"));
    }
  }

  private List<PreparedTest> testsOf(TestGroup group) {
    return tests.stream().filter(test -> test.group().name().equals(group.group().name())).toList();
  }

  private Rules rulesOf(PreparedTest test) {
    return rules.getOrDefault(test.name(), problem.rules());
  }

  private Scoring.Single singleOf(PreparedTest test) {
    return requireNonNull(worth.get(test.name()));
  }

  private static String numbered(int index, int count, String name) {
    return String.format(
            Locale.ROOT, "%0" + Integer.toString(count).length() + "d-%s", index + 1, name)
        .replaceAll("[^A-Za-z0-9_-]+", "_");
  }

  private static String plain(BigDecimal points) {
    return Decimals.plain(points.round(MathContext.DECIMAL64));
  }

  /** An answer that was typed inline lacks the line break that the format asks for. */
  private static Data withItsLastLineEnded(Data answer) {
    byte[] start = answer.head(LONGEST_TYPED);
    return start.length == 0 || start.length == LONGEST_TYPED || start[start.length - 1] == '\n'
        ? answer
        : Data.of(ArrayUtils.add(start, (byte) '\n'));
  }
}
