package gavel.author.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.Decimals;
import gavel.base.Limits;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.judge.PreparedProblem;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.problem.format.icpc.PackageZip;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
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
    FormatGaps.unexportable(prepared.problem())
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
    FormatGaps.losses(prepared, scoring).forEach(notices);
    export.badNames(target).forEach(notices);
    export.files.writeTo(target);
    return tests.all().size();
  }

  private void addMetadata(String validation) {
    Limits limits = prepared.limits();
    String seconds = Decimals.plain(BigDecimal.valueOf(limits.time().toMillis(), 3));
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
}
