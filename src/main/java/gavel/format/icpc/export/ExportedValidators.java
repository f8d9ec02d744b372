package gavel.format.icpc.export;

import gavel.core.BadInputException;
import gavel.core.Place;
import gavel.core.Resources;
import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.prepare.PreparedProblem;
import gavel.prepare.PreparedTest;
import gavel.problem.Checking;
import gavel.problem.Rules;
import gavel.problem.Tool;
import gavel.store.Key;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says in the package format's terms how outputs are checked, and which inputs are legal. */
final class ExportedValidators {
  private static final String OUTPUT = "output_validators";
  private static final String CUSTOM = "validation: custom\n";

  private final PreparedProblem prepared;
  private final Rules rules;
  private final PackageFiles files;

  ExportedValidators(PreparedProblem prepared, PackageFiles files) {
    this.prepared = prepared;
    this.rules = prepared.problem().rules();
    this.files = files;
  }

  /** Returns the lines for problem.yaml. */
  String addOutputValidator() {
    if (rules.interactor().isPresent()) {
      Tool interactor = rules.interactor().get();
      if (interactor.convention() != Tool.Convention.ICPC) {
        throw new BadInputException(
            Place.of(interactor.path()),
            "follows testlib's convention; only an interactor by the ICPC convention can be exported");
      }
      files.addProgram(OUTPUT, prepared.source(interactor));
      return "validation: custom interactive\n";
    }
    if (rules.checking() instanceof Checking.Programs programs) {
      programs.tools().forEach(this::addChecker);
      return CUSTOM;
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
    return CUSTOM;
  }

  private void addChecker(Tool checker) {
    Source source = prepared.source(checker);
    if (checker.convention() == Tool.Convention.ICPC) {
      files.addProgram(OUTPUT, source);
      return;
    }
    // A script could not tell a Java or Python checker's exception from its exit code 1.
    if (!source.language().id().equals("cpp")) {
      throw new BadInputException(
          Place.of(checker.path()),
          "follows testlib's convention, which can be exported only in C++; use the ICPC convention");
    }
    // In one folder, as DOMjudge drops the folders inside a validator.
    for (SourceFile file : source.files()) {
      boolean unit = source.units().contains(file);
      files.add(
          OUTPUT
              + "/testlib/"
              + (unit ? file.simpleName().replaceFirst("[^.]*$", "cpp") : file.simpleName()),
          file.content());
    }
    files.add(OUTPUT + "/testlib/build", resource("testlib-build.sh"));
    files.add(OUTPUT + "/testlib/run", resource("testlib-run.sh"));
  }

  /**
   * The format requires an input validator, and has no place for a shape or for one that exits with
   * 0. So inputs are validated here, and the package gets a validator that knows those by digest.
   */
  void addInputValidator(List<PreparedTest> tests) {
    for (PreparedTest test : tests) {
      Optional<String> violation = prepared.inputs().violation(test.input());
      if (violation.isPresent()) {
        throw new BadInputException(
            Place.of(prepared.problem().origin().path()),
            "test '" + test.name() + "' is illegal: " + violation.get());
      }
    }
    if (prepared.problem().shape().isEmpty()
        && !rules.validators().isEmpty()
        && rules.validators().get(0).convention() == Tool.Convention.ICPC) {
      files.addProgram("input_validators", prepared.source(rules.validators().get(0)));
      return;
    }
    String digests =
        tests.stream()
            .map(test -> Key.of(test.input()).hex())
            .distinct()
            .collect(Collectors.joining("\n"));
    files.add(
        "input_validators/exported.py",
        resource("exported.py").replace("DIGESTS_GO_HERE", digests));
  }

  private static String resource(String name) {
    return Resources.text(ExportedValidators.class, name);
  }
}
