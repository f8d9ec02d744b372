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
import gavel.problem.statement.Statement;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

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
   * Writes a zip or a folder, depending on the name of {@code target}, and returns the number of
   * tests.
   *
   * @param notices is told what the format cannot hold
   */
  public static int write(
      PreparedProblem prepared, Path target, boolean passFail, Consumer<String> notices) {
    return new PackageExport(prepared).write(target, passFail, notices);
  }

  private int write(Path target, boolean passFail, Consumer<String> notices) {
    Place place = Place.of(problem.origin().path());
    if (problem.origin().format() == Origin.Format.ICPC_PACKAGE) {
      throw new BadInputException(place, "is a package already");
    }
    Optional<String> obstacle = FormatGaps.unexportable(problem);
    if (obstacle.isPresent()) {
      throw new BadInputException(
          place, "cannot be exported: the package format has no place for " + obstacle.get());
    }
    PackageFiles.requireFree(target);
    ExportedPrograms programs = new ExportedPrograms(files, notices);
    ExportedValidators validators = new ExportedValidators(prepared, files, programs);
    boolean givesScores = validators.givesScores();
    if (passFail && givesScores) {
      throw new BadInputException(
          place,
          "has a checker that gives scores, which a pass-fail package would take for full marks");
    }
    boolean scoring = !passFail && (problem.hasSubtasks() || givesScores);
    addMetadata(
        (scoring ? "type: scoring\ngrading:\n  show_test_data_groups: true\n" : "")
            + validators.addOutputValidator(givesScores));
    ExportedTests tests = new ExportedTests(prepared, files, validators);
    tests.requireLegal();
    validators.addInputValidators();
    if (scoring) {
      tests.addScoring(givesScores);
    } else {
      tests.addPassFail();
    }
    addStatement(notices);
    new ExportedExamples(prepared, tests, scoring, programs, notices).add();
    FormatGaps.losses(prepared, scoring).forEach(notices);
    warnOfBadNames(target, notices);
    files.writeTo(target);
    return tests.all().size();
  }

  private void addMetadata(String validation) {
    Limits limits = prepared.limits();
    String seconds = Decimals.plain(BigDecimal.valueOf(limits.time().toMillis(), 3));
    String name = new String(JsonStringEncoder.getInstance().quoteAsString(problem.name()));
    UUID uuid = UUID.nameUUIDFromBytes((problem.id() + "\n" + problem.name()).getBytes(UTF_8));
    files.add(
        "problem.yaml",
        "name: \"%s\"\nuuid: %s\n%slimits:\n  memory: %s\n  output: %s\n"
            .formatted(
                name, uuid, validation, megabytes(limits.memory()), megabytes(limits.output())));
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
  private void addStatement(Consumer<String> notices) {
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
            + Statement.inLatex(problem.name())
            + "}\n\n"
            + new Statement(problem)
                .latex(
                    (name, picture) -> files.add("problem_statement/" + name, Data.of(picture)),
                    notices));
  }

  private void warnOfBadNames(Path target, Consumer<String> notices) {
    String name =
        PackageZip.hasZipName(target)
            ? Folders.stem(target)
            : Folders.name(target.toAbsolutePath().normalize());
    if (!name.matches("[a-z0-9]+")) {
      notices.accept(
          "the format allows only a to z and digits in a package's name, so Kattis would refuse '%s'"
              .formatted(name));
    }
    for (String path : files.badNames()) {
      notices.accept(
          "the format forbids the name " + path + "; keep to letters, digits, '_', '-' and '.'");
    }
  }
}
