package gavel.cli;

import gavel.course.batch.ClassMarks;
import gavel.course.batch.OutputFolder;
import gavel.report.classroom.ClassFiles;
import gavel.report.classroom.ClassSummary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** What batch and merge share: the folder that they write, and how they end. */
abstract class ClassCommand extends Subcommand {
  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "DIR",
      description = "Where to write the gradebook, the class report and the students' pages.")
  Path out;

  /** Writes the staff's files. */
  final void write(ClassMarks marks, OutputFolder folder) {
    ClassFiles.write(marks, folder, console()::notice);
  }

  /** Prints the results, once every file is written. */
  final int conclude(ClassMarks marks, OutputFolder folder) throws IOException {
    folder.finish();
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
