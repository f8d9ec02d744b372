package gavel.cli;

import gavel.batch.Destination;
import gavel.course.marks.ClassMarks;
import gavel.report.classroom.ClassFiles;
import gavel.report.classroom.ClassSummary;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** What batch and merge share: the folder that they write, and the summary that they print. */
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

  final Destination destination() {
    return new Destination(out, replace);
  }

  /** Prints the results, and returns the exit code. */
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
            "a judge error has left some scores empty; mend its cause, and run the same batch again to grade only those");
    return ExitCode.JUDGE_ERROR;
  }
}
