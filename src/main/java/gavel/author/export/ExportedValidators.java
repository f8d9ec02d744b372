package gavel.author.export;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.Resources;
import gavel.base.ShellLine;
import gavel.judge.PreparedProblem;
import gavel.problem.Checking;
import gavel.problem.Rules;
import gavel.problem.TestEntry;
import gavel.problem.Tool;
import gavel.problem.shape.Shape;
import gavel.problem.shape.ValidatorScript;
import gavel.source.Source;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says in the package format's terms how outputs are checked, and which inputs are legal. */
final class ExportedValidators {
  private static final String INPUT = "input_validators";
  private static final String OUTPUT = "output_validators";
  private static final Pattern QUITPI = Pattern.compile("\\bquitpi\\s*\\(");
  private static final Pattern GIVES_SCORES =
      Pattern.compile("score(_multiplier)?\\.txt|\\bquitp\\b|\\b_pc\\b|\"points ");

  private final PreparedProblem prepared;
  private final Rules rules;
  private final PackageFiles files;
  private final ExportedPrograms programs;

  /** The different ways in which inputs are validated. The first is the problem's own. */
  private final List<Rules> subtasks;

  ExportedValidators(PreparedProblem prepared, PackageFiles files, ExportedPrograms programs) {
    this.programs = programs;
    this.prepared = prepared;
    this.rules = prepared.problem().rules();
    this.files = files;
    subtasks =
        Stream.concat(
                Stream.of(rules),
                prepared.problem().entries(TestEntry.OfInputs.class).stream()
                    .map(TestEntry.OfInputs::rules))
            .map(own -> own.checkedBy(Checking.tokens()))
            .distinct()
            .toList();
  }

  /** Whether the source of the checker or the interactor mentions a way of giving scores. */
  boolean givesScores() {
    return rules.judges().stream()
        .flatMap(tool -> prepared.source(tool).units().stream())
        .anyMatch(unit -> GIVES_SCORES.matcher(unit.text()).find());
  }

  /**
   * Returns the lines for problem.yaml. With {@code scores}, each test's flags must be its points,
   * and what a checker's point is worth.
   */
  String addOutputValidator(boolean scores) {
    String custom =
        "validation: custom"
            + (rules.interactor().isPresent() ? " interactive" : "")
            + (scores ? " score\n" : "\n");
    if (rules.interactor().isPresent()) {
      Tool interactor = rules.interactor().get();
      if (interactor.convention() != Tool.Convention.ICPC) {
        throw new BadInputException(
            Place.of(interactor.path()),
            "follows testlib's convention; only an interactor by the ICPC convention can be exported");
      }
      addChecker(interactor, scores);
      return custom;
    }
    if (rules.checking() instanceof Checking.Programs checkers) {
      checkers.tools().forEach(checker -> addChecker(checker, scores));
      return custom;
    }
    if (rules.checking() instanceof Checking.Tokens tokens) {
      return "validator_flags: case_sensitive"
          + tokens
              .tolerance()
              .map(tolerance -> " float_tolerance " + tolerance.absolute().toPlainString())
              .orElse("")
          + "\n";
    }
    if (rules.checking() instanceof Checking.Exact) {
      return "validator_flags: case_sensitive space_change_sensitive\n";
    }
    files.add(OUTPUT + "/lines.py", resource("lines.py"));
    return custom;
  }

  private void addChecker(Tool checker, boolean scores) {
    Source source = prepared.source(checker);
    boolean isIcpc = checker.convention() == Tool.Convention.ICPC;
    if (isIcpc && !scores) {
      programs.addTool(OUTPUT, source);
      return;
    }
    // A script could not tell a Java or Python checker's exception from its exit code 1.
    if (!isIcpc && !source.language().hasHeaders()) {
      throw new BadInputException(
          Place.of(checker.path()),
          "follows testlib's convention, which can be exported only in C or C++; use the ICPC convention");
    }
    if (!isIcpc && source.units().stream().anyMatch(unit -> QUITPI.matcher(unit.text()).find())) {
      throw new BadInputException(
          Place.of(checker.path()),
          "calls quitpi, whose points are a guess that another judge could not flag; use quitp");
    }
    programs.addWrapped(
        OUTPUT,
        source,
        resource(isIcpc ? "icpc-checker.sh" : "testlib-checker.sh")
            + (scores ? resource("scores.sh") : "rm -f \"$3/score.txt\"\n")
            + "exit $code\n");
  }

  /** The flags that tell the input validators a test's group; "" for the problem's own rules. */
  String flagsFor(Rules own) {
    int position = subtasks.indexOf(own.checkedBy(Checking.tokens()));
    return position == 0 ? "" : "group=" + position;
  }

  /**
   * The format requires one, so a problem with no shape and no validator gets one that takes
   * anything.
   */
  void addInputValidators() {
    Optional<Shape> shape = prepared.problem().shape();
    shape.ifPresent(
        whole ->
            files.add(
                INPUT + "/shape.py",
                ValidatorScript.of(
                    subtasks.stream().map(own -> own.narrowed().orElse(whole)).toList())));
    for (int i = 0; i < rules.validators().size(); i++) {
      addValidator(i);
    }
    if (!prepared.validation().isPossible()) {
      files.add(INPUT + "/anything.py", "#!/usr/bin/env python3\nraise SystemExit(42)\n");
    }
  }

  private void addValidator(int position) {
    Tool validator = rules.validators().get(position);
    if (validator.convention() == Tool.Convention.ICPC && subtasks.size() == 1) {
      programs.addTool(INPUT, prepared.source(validator));
      return;
    }
    StringJoiner cases = new StringJoiner("\n");
    for (int i = 0; i < subtasks.size(); i++) {
      String arguments = ShellLine.of(subtasks.get(i).validators().get(position).arguments());
      cases.add("  " + (i == 0 ? "''" : "group=" + i) + ") set -- " + arguments + " ;;");
    }
    programs.addWrapped(
        INPUT,
        prepared.source(validator),
        resource("validator.sh")
            .replace("@SUCCESS@", Integer.toString(validator.convention().successCode()))
            .replace("@CASES@", cases.toString()));
  }

  private static String resource(String name) {
    return Resources.text(ExportedValidators.class, name);
  }
}
