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
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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

  /** Those that were written under data/secret. */
  boolean isSecret(String test) {
    return secret.contains(test);
  }

  void requireLegal() {
    for (PreparedTest test : tests) {
      prepared
          .validation()
          .violation(test.input(), rulesOf(test))
          .ifPresent(
              why -> {
                throw new BadInputException(
                    Place.of(problem.origin().path()),
                    "test '" + test.name() + "' is illegal: " + why);
              });
    }
  }

  /**
   * The first failure sets the verdict, so the order is kept: by numbers, and samples only first.
   */
  void addPassFail() {
    int leading = (int) tests.stream().takeWhile(test -> samples.contains(test.name())).count();
    add("data/sample", tests.subList(0, leading));
    add(SECRET, tests.subList(leading == tests.size() ? 0 : leading, tests.size()));
  }

  /** With {@code scores}, the output validator is told each test's points. */
  void addScoring(boolean scores) {
    String range = "range: 0 " + problem.maxScore().toPlainString() + "\n";
    files.add("data" + SETTINGS, "on_reject: continue\n" + range + "grader_flags: ignore_sample\n");
    files.add(
        SECRET + SETTINGS,
        "on_reject: continue\n" + range + "grader_flags: accept_if_any_accepted\n");
    List<PreparedTest> shown =
        tests.stream().filter(test -> samples.contains(test.name())).toList();
    if (!shown.isEmpty()) {
      addPart(
          "data/sample", shown, "continue", "sum", BigDecimal.ZERO, BigDecimal.ZERO, scores, false);
    }
    List<TestGroup> groups =
        problem.groups().stream()
            .filter(
                group ->
                    !group.group().extra()
                        && (group.group().points().signum() > 0
                            || !samples.containsAll(group.testNames())))
            .toList();
    for (int i = 0; i < groups.size(); i++) {
      addGroup(
          SECRET + "/" + numbered(i, groups.size(), groups.get(i).group().name()),
          groups.get(i),
          scores);
    }
  }

  /**
   * The format has no dependencies, so the tests that a group needs come first in it, and are worth
   * nothing.
   */
  private void addGroup(String folder, TestGroup group, boolean scores) {
    List<TestGroup> needed = group.neededIn(problem.groups());
    BigDecimal points = group.group().points();
    if (!needed.isEmpty()) {
      files.add(
          folder + SETTINGS,
          "on_reject: break\ngrader_flags: sum\nrange: 0 " + plain(points) + "\n");
      for (int i = 0; i < needed.size(); i++) {
        addPart(
            folder + "/" + numbered(i, needed.size() + 1, needed.get(i).group().name()),
            testsOf(needed.get(i)),
            "break",
            "min",
            BigDecimal.ZERO,
            BigDecimal.ZERO,
            scores,
            true);
      }
    }
    String own =
        needed.isEmpty()
            ? folder
            : folder + "/" + numbered(needed.size(), needed.size() + 1, group.group().name());
    if (group.group().allOrNothing()) {
      addPart(own, testsOf(group), "break", "min", points, points, scores, true);
      return;
    }
    List<List<PreparedTest>> equals =
        List.copyOf(
            testsOf(group).stream()
                .collect(
                    Collectors.groupingBy(
                        test -> plain(singleOf(test).ifPassed()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
    if (equals.size() > 1) {
      files.add(
          own + SETTINGS,
          "on_reject: continue\ngrader_flags: sum accept_if_any_accepted\nrange: 0 "
              + plain(points)
              + "\n");
    }
    for (int i = 0; i < equals.size(); i++) {
      BigDecimal each = singleOf(equals.get(i).get(0)).ifPassed();
      addPart(
          equals.size() > 1 ? own + "/" + numbered(i, equals.size(), "part") : own,
          equals.get(i),
          "continue",
          "sum accept_if_any_accepted",
          each,
          each.multiply(BigDecimal.valueOf(equals.get(i).size())),
          scores,
          true);
    }
  }

  private void addPart(
      String folder,
      List<PreparedTest> part,
      String onReject,
      String grading,
      BigDecimal each,
      BigDecimal most,
      boolean scores,
      boolean validatesAsItsGroup) {
    String flags = validatesAsItsGroup ? validators.flagsFor(rulesOf(part.get(0))) : "";
    BigDecimal unit =
        singleOf(part.get(0)).awards() == Scoring.Awards.PERCENT
            ? each.movePointLeft(2)
            : BigDecimal.ONE;
    files.add(
        folder + SETTINGS,
        "on_reject: "
            + onReject
            + "\ngrader_flags: "
            + grading
            + "\naccept_score: "
            + plain(each)
            + "\nrange: 0 "
            + plain(most.setScale(4, RoundingMode.CEILING))
            + "\n"
            + (flags.isEmpty() ? "" : "input_validator_flags: " + flags + "\n")
            + (scores ? "output_validator_flags: " + plain(each) + " " + plain(unit) + "\n" : ""));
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
