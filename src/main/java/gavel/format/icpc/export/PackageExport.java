package gavel.format.icpc.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import gavel.core.BadInputException;
import gavel.core.ByteSize;
import gavel.core.Place;
import gavel.format.icpc.PackageZip;
import gavel.language.Provided;
import gavel.prepare.PreparedProblem;
import gavel.problem.Checking;
import gavel.problem.Group;
import gavel.problem.Invocation;
import gavel.problem.NamedFiles;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.program.Limits;
import gavel.store.Data;
import gavel.store.Folders;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A problem as the files of a legacy package: the form that every version of DOMjudge and Kattis
 * reads.
 */
public final class PackageExport {
  private static final long MEGABYTE = ByteSize.megabytes(1).bytes();

  private final PreparedProblem prepared;
  private final Problem problem;
  private final PackageFiles files = new PackageFiles();

  private PackageExport(PreparedProblem prepared) {
    this.prepared = prepared;
    this.problem = prepared.problem();
  }

  /**
   * Writes a zip or a folder, by the name of {@code target}, and returns how many tests it has.
   *
   * @param notices hears of what the format has no room for
   */
  public static int write(
      PreparedProblem prepared, Path target, boolean passFail, Consumer<String> notices) {
    if (prepared.problem().origin().format() == Origin.Format.ICPC_PACKAGE) {
      throw new BadInputException(
          Place.of(prepared.problem().origin().path()), "is a package already");
    }
    unexportable(prepared.problem())
        .ifPresent(
            feature -> {
              throw new BadInputException(
                  Place.of(prepared.problem().origin().path()),
                  "cannot be exported: the package format has no place for " + feature);
            });
    PackageFiles.requireFree(target);
    PackageExport export = new PackageExport(prepared);
    ExportedPrograms programs = new ExportedPrograms(export.files, notices);
    ExportedValidators validators = new ExportedValidators(prepared, export.files, programs);
    boolean givesScores = validators.givesScores();
    if (passFail && givesScores) {
      throw new BadInputException(
          Place.of(prepared.problem().origin().path()),
          "has a checker that gives scores, which a pass-fail package would take for full marks");
    }
    boolean scoring = !passFail && (prepared.problem().hasSubtasks() || givesScores);
    export.addMetadata(
        (scoring ? "type: scoring\ngrading:\n  show_test_data_groups: true\n" : "")
            + validators.addOutputValidator(givesScores));
    ExportedTests tests = new ExportedTests(prepared, export.files, validators);
    tests.requireLegal();
    validators.addInputValidators();
    if (scoring) {
      tests.addScoring(givesScores);
    } else {
      tests.addPassFail();
    }
    export.addStatement();
    new ExportedExamples(prepared, tests, scoring, programs, notices).add();
    export.losses(scoring).forEach(notices);
    export.badNames(target).forEach(notices);
    export.files.writeTo(target);
    return tests.all().size();
  }

  /** A package that left it out would give other verdicts. */
  private static Optional<String> unexportable(Problem problem) {
    List<TestEntry.Stored> stored = problem.entries(TestEntry.Stored.class);
    Collection<Provided> provided = problem.provided().values();
    Map<String, Boolean> features = new LinkedHashMap<>();
    features.put("JUnit tests", provided.stream().anyMatch(code -> code.terms().usesJUnit()));
    features.put(
        "'provided' and 'main'",
        provided.stream().anyMatch(code -> code.shapesTheProgram() || !code.data().isEmpty()));
    features.put(
        "'forbid'", provided.stream().anyMatch(code -> !code.terms().forbidden().isEmpty()));
    features.put("'io'", !problem.rules().io().equals(NamedFiles.NONE));
    features.put("points for compiling", !problem.entries(TestEntry.Compiles.class).isEmpty());
    features.put(
        "a test's arguments, files or exit code",
        stored.stream().anyMatch(test -> !test.invocation().equals(Invocation.PLAIN)));
    features.put(
        "a test's own checker",
        stored.stream()
            .anyMatch(
                test ->
                    !(test.rules().checking() instanceof Checking.Exact)
                        && !test.rules().checking().equals(problem.rules().checking())));
    Checking checking = problem.rules().checking();
    features.put(
        "this way of matching",
        checking instanceof Checking.Contains
            || checking instanceof Checking.Regex
            || checking instanceof Checking.AnyCase
            || (checking instanceof Checking.Lines lines && lines.tolerance().isPresent())
            || (checking instanceof Checking.Tokens tokens && tokens.exactSpace()));
    return features.keySet().stream()
        .filter(feature -> features.getOrDefault(feature, false))
        .findFirst();
  }

  private void addMetadata(String validation) {
    Limits limits = prepared.limits();
    String seconds =
        BigDecimal.valueOf(limits.time().toMillis(), 3).stripTrailingZeros().toPlainString();
    files.add(
        "problem.yaml",
        "name: \""
            + new String(JsonStringEncoder.getInstance().quoteAsString(problem.name()))
            + "\"\n"
            + "uuid: "
            + UUID.nameUUIDFromBytes((problem.id() + "\n" + problem.name()).getBytes(UTF_8))
            + "\n"
            + validation
            + "limits:\n  memory: "
            + megabytes(limits.memory())
            + "\n  output: "
            + megabytes(limits.output())
            + "\n");
    files.add(".timelimit", seconds + "\n");
    files.add("domjudge-problem.ini", "timelimit = " + seconds + "\n");
  }

  private static long megabytes(ByteSize size) {
    return (size.bytes() + MEGABYTE - 1) / MEGABYTE;
  }

  /**
   * Kattis wants LaTeX, and DOMjudge shows problem.txt. The Markdown is for whoever goes on with
   * the package.
   */
  private void addStatement() {
    String text = problem.statement().map(Data::text).orElse(problem.name() + "\n");
    files.add("problem.txt", text);
    if (problem.origin().format() == Origin.Format.DESCRIPTOR) {
      problem
          .statement()
          .ifPresent(markdown -> files.add("problem_statement/problem.en.md", markdown));
    }
    files.add(
        "problem_statement/problem.en.tex",
        "%% plainproblemname: "
            + problem.name()
            + "\n"
            + "\\problemname{"
            + problem.name().replaceAll("[\\\\^~]", " ").replaceAll("[#$%&_{}]", "\\\\$0")
            + "}\n\n"
            + "\\begin{verbatim}\n"
            + text.strip().replace("\\end{verbatim}", "\\end {verbatim}")
            + "\n\\end{verbatim}\n");
  }

  private List<String> badNames(Path target) {
    String name =
        PackageZip.hasZipName(target)
            ? Folders.stem(target)
            : Folders.name(target.toAbsolutePath().normalize());
    Stream<String> own =
        Stream.of(name)
            .filter(any -> !name.matches("[a-z0-9]+"))
            .map(
                any ->
                    "the format allows only a to z and digits in a package's name, so Kattis would refuse '"
                        + name
                        + "'");
    return Stream.concat(
            own,
            files.badNames().stream()
                .map(
                    path ->
                        "the format forbids the name "
                            + path
                            + "; keep to letters, digits, '_', '-' and '.'"))
        .toList();
  }

  private List<String> losses(boolean scoring) {
    List<String> losses = new ArrayList<>();
    if (!scoring
        && (problem.hasSubtasks()
            || problem.groups().stream()
                .anyMatch(
                    tests ->
                        tests.group().points().signum() > 0 && !tests.group().allOrNothing()))) {
      losses.add("the package is pass-fail: it gives no points for some of the tests");
    }
    if (!scoring
        && problem.entries(TestEntry.OfInputs.class).stream()
            .anyMatch(test -> test.rules().narrowed().isPresent())) {
      losses.add(
          "left out the groups' own bounds: the input validator holds every test to the problem's");
    }
    if (!prepared.inputs().canValidate()) {
      losses.add(
          "the problem has no shape and no validator, so the package's input validator takes anything");
    }
    if (!problem.limits().usual().stack().equals(Limits.DEFAULT_STACK)
        && problem.origin().format() == Origin.Format.DESCRIPTOR) {
      losses.add("left out the stack limit: in a package the stack is part of the memory");
    }
    if (problem.generator().isPresent() || !problem.entries(TestEntry.Produced.class).isEmpty()) {
      losses.add("left out the generators: the package holds the tests that they make");
    }
    problem.groups().stream()
        .map(TestGroup::group)
        .filter(Group::extra)
        .forEach(
            group ->
                losses.add(
                    "left out the extra group '" + group.name() + "', which would have counted"));
    if (!problem.limits().byLanguage().isEmpty()) {
      losses.add("left out the limits for single languages: a package has one set for all");
    }
    if (!problem.languages().isEmpty()) {
      losses.add("left out 'languages': the other judge decides which it takes");
    }
    return losses;
  }
}
