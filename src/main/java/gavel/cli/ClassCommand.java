package gavel.cli;

import gavel.base.BadInputException;
import gavel.course.batch.ClassMarks;
import gavel.course.batch.LastRun;
import gavel.course.batch.OutputFolder;
import gavel.course.batch.Rerun;
import gavel.course.batch.SourceCopies;
import gavel.course.roster.Student;
import gavel.report.Words;
import gavel.report.classroom.ClassFiles;
import gavel.report.classroom.ClassSummary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** What batch and merge share: the folder that they write, and how they end. */
abstract class ClassCommand extends Subcommand {
  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "DIR",
      description = "Where to write the gradebook, the class report and the students' pages.")
  Path out;

  @Option(
      names = "--replace",
      description =
          "Go on even if that drops graded work, adjustments or an appeal's mark from --out.")
  private boolean replace;

  /**
   * Writes the staff's files, and puts all of this run's files in the place of the last run's.
   *
   * @param hasSheet whether the marks rest on a sheet of adjustments
   * @param appealing the one student whose files are replaced; empty for the whole class
   */
  final void publish(
      ClassMarks marks, OutputFolder folder, boolean hasSheet, Optional<Student> appealing) {
    Optional<Rerun> rerun = lastRun().map(last -> new Rerun(out, last.marks(), marks));
    if (!replace) {
      rerun.ifPresent(again -> again.refuseLosses(hasSheet, appealing.isPresent()));
    }
    ClassFiles.write(marks, folder);
    announceKept(
        folder.publish(
            name ->
                appealing
                    .map(student -> SourceCopies.isOf(student, name))
                    .orElse(!name.startsWith(OutputFolder.APPEALS + "/"))));
    rerun.flatMap(again -> again.changes(appealing)).ifPresent(console()::notice);
  }

  final void announceKept(List<Path> kept) {
    if (!kept.isEmpty()) {
      console()
          .notice(
              "kept "
                  + Words.count(kept.size(), "file")
                  + " that gavel did not write or that may have been edited, as "
                  + kept.stream()
                      .map(file -> out.resolve(out.relativize(file).getName(0)).toString())
                      .distinct()
                      .collect(Collectors.joining(", "))
                  + "; to make a changed mark last, put it in a sheet for --adjust");
    }
  }

  /** With --replace, marks that cannot be read are dropped like any others. */
  private Optional<LastRun> lastRun() {
    try {
      return LastRun.in(out);
    } catch (BadInputException damaged) {
      if (replace) {
        return Optional.empty();
      }
      throw new BadInputException(damaged.getMessage() + "; add --replace to write over it");
    }
  }

  /** Prints the results, once every file is written. */
  final int conclude(ClassMarks marks) throws IOException {
    if (common.json()) {
      ClassFiles.writeResults(marks, console().out());
    } else {
      console().out().print(ClassSummary.text(marks, out));
    }
    console().out().flush();
    if (!marks.hasJudgeError()) {
      return ExitCode.OK;
    }
    console()
        .notice(
            "a judge error has left some scores empty; mend its cause, and run the same batch"
                + " again to grade only those");
    return ExitCode.JUDGE_ERROR;
  }

  /** With links resolved, as far as it exists. */
  static Path real(Path path) throws IOException {
    Path absolute = path.toAbsolutePath();
    Path parent = absolute.getParent();
    return Files.exists(absolute) || parent == null
        ? absolute.toRealPath()
        : real(parent).resolve(absolute.getFileName()).normalize();
  }
}
