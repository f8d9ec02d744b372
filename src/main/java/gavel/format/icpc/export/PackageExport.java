package gavel.format.icpc.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import gavel.core.BadInputException;
import gavel.core.ByteSize;
import gavel.core.Place;
import gavel.language.Provided;
import gavel.prepare.PreparedProblem;
import gavel.prepare.PreparedTest;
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
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * A problem as the files of a legacy pass-fail package: the form that every version of DOMjudge and
 * Kattis reads.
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
  public static int write(PreparedProblem prepared, Path target, Consumer<String> notices) {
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
    ExportedValidators validators = new ExportedValidators(prepared, export.files);
    export.addMetadata(validators.addOutputValidator());
    List<PreparedTest> tests =
        prepared.tests().stream().filter(test -> !test.group().extra()).toList();
    validators.addInputValidator(tests);
    export.addTests(tests);
    export.addStatement();
    new ExportedExamples(prepared, export.files, notices).add(tests);
    export.losses().forEach(notices);
    export.files.writeTo(target);
    return tests.size();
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
   * The first failure sets the verdict, so the order is kept: by numbers, and samples only first.
   */
  private void addTests(List<PreparedTest> tests) {
    Set<String> samples =
        prepared.samples().stream().map(PreparedTest::name).collect(Collectors.toSet());
    long leading = tests.stream().takeWhile(test -> samples.contains(test.name())).count();
    String numbered = "%0" + Integer.toString(tests.size()).length() + "d-%s";
    for (int i = 0; i < tests.size(); i++) {
      PreparedTest test = tests.get(i);
      String name =
          String.format(Locale.ROOT, numbered, i + 1, test.name())
              .replaceAll("[^A-Za-z0-9_-]+", "_");
      List<String> folders =
          i >= leading
              ? List.of("secret")
              : leading == tests.size() ? List.of("sample", "secret") : List.of("sample");
      for (String folder : folders) {
        files.add("data/" + folder + "/" + name + ".in", test.input());
        files.add("data/" + folder + "/" + name + ".ans", test.answer());
      }
    }
  }

  /** Kattis wants LaTeX, and DOMjudge shows problem.txt. */
  private void addStatement() {
    String text = problem.statement().map(Data::text).orElse(problem.name() + "\n");
    files.add("problem.txt", text);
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

  private List<String> losses() {
    List<String> losses =
        new ArrayList<>(
            List.of("the package is pass-fail: it gives no points for some of the tests"));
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
