package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Decimals;
import gavel.base.Json;
import gavel.base.JudgeException;
import gavel.base.Resources;
import gavel.base.SafeText;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentReader;
import gavel.course.gradescope.Allowance;
import gavel.course.gradescope.Autograder;
import gavel.course.gradescope.InstalledLanguages;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.problem.Problem;
import gavel.report.Words;
import gavel.source.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Builds the autograder of an assignment. */
@Command(
    name = "gradescope",
    description = "Build a Gradescope autograder zip. It will grade with the --sandbox given here.")
final class GradescopeCommand extends Subcommand {
  @Parameters(paramLabel = "ASSIGNMENT", description = "The assignment's YAML file.")
  private Path file;

  @Option(
      names = "--out",
      paramLabel = "ZIP",
      description = "The file to write (default: autograder.zip).")
  private Path zip = Path.of("autograder.zip");

  @Override
  int run(Grader grader) {
    Assignment assignment = AssignmentReader.read(file, grader);
    if (!zip.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
      throw new BadInputException("--out must name a .zip file, not '" + zip + "'");
    }
    Path jar = Resources.location();
    if (!Files.isRegularFile(jar)) {
      throw new JudgeException(
          "an autograder holds gavel.jar, so this command must be run from it");
    }
    List<Problem> problems =
        assignment.problems().stream().map(problem -> resolved(problem, grader)).toList();
    Path libraries = grader.machine().scratch().newFolder("dependencies");
    grader.projects().exportTo(libraries);
    try {
      Autograder.write(
          assignment,
          grader.languages(),
          jar,
          libraries,
          grader.machine().settings().sandbox(),
          zip);
    } catch (IOException | UncheckedIOException e) {
      throw new JudgeException("cannot write " + zip, e);
    }
    if (assignment.dueDate().isPresent()) {
      console().notice("the autograder does not apply 'due' and 'late'; set them in Gradescope");
    }
    if (!assignment.byHand().isEmpty()) {
      console()
          .notice(
              "the autograder gives only the tests' "
                  + Decimals.points(assignment.maxTestScore())
                  + "; set up the marks of 'by-hand' in Gradescope, as manual grading");
    }
    for (Language language : InstalledLanguages.of(assignment, grader.languages()).missing()) {
      console()
          .notice(
              "the autograder does not install "
                  + language.name()
                  + ", so programs in it would be judge errors; add it to setup.sh in the zip");
    }
    Allowance allowance = Allowance.of(problems, grader.languages().all());
    if (allowance.mayRunOut()) {
      console()
          .notice(
              "a submission that is too slow on most tests would exceed Gradescope's "
                  + Allowance.MOST_MINUTES
                  + " minutes, and get no score; use fewer tests or lower limits");
    }
    console().out().println(common.json() ? json(allowance) : text(allowance));
    return ExitCode.OK;
  }

  /** A fault of its unit tests shows now, and not at every submission. */
  private static Problem resolved(Problem problem, Grader grader) {
    try (PreparedProblem prepared = grader.prepare(problem)) {
      return prepared.resolved();
    }
  }

  private String text(Allowance allowance) {
    return "Wrote "
        + SafeText.escapeLine(zip.toString())
        + ". It holds the hidden tests, so keep it from students.\n"
        + "In Gradescope, allow it at least "
        + allowance.memory()
        + " of memory and "
        + Words.count(allowance.minutes(), "minute")
        + ".";
  }

  private String json(Allowance allowance) {
    return Json.result(
        json -> {
          json.writeStringField("file", zip.toString());
          json.writeNumberField("memoryKb", allowance.memory().toKilobytes());
          json.writeNumberField("minutes", allowance.minutes());
        });
  }
}
