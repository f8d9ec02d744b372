package gavel.report.classroom;

import gavel.base.store.Key;
import gavel.course.assignment.AssignmentResult;
import gavel.course.roster.Student;
import gavel.judge.result.SubmissionResult;
import gavel.source.SourceFile;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Lays out the graded sources as detectors of copying read them: sources/PROBLEM/STUDENT/FILE. */
public final class SourceCopies {
  private static final Pattern UNFIT_FOR_A_SHELL =
      Pattern.compile("[^\\p{L}\\p{M}\\p{N}_.-]|^[.-]");
  private static final int LONGEST_NAME = 60;

  private SourceCopies() {}

  /** Leaves out the files that the problem provides, as every student would share those. */
  public static void write(Student student, AssignmentResult result, OutputFolder folder) {
    for (SubmissionResult task : result.tasks()) {
      for (SourceFile file :
          task instanceof SubmissionResult.Graded graded ? graded.files() : List.<SourceFile>of()) {
        String name =
            fit(FilenameUtils.removeExtension(file.name()))
                + "."
                + fit(FilenameUtils.getExtension(file.name()));
        folder.write(
            OutputFolder.SOURCES + "/" + fit(task.problem()) + "/" + folderOf(student) + "/" + name,
            file.content()::writeTo);
      }
    }
  }

  /** Whether a path in the output folder is one of this student's sources. */
  public static boolean isOf(Student student, String path) {
    return path.matches(
        OutputFolder.SOURCES + "/[^/]+/" + Pattern.quote(folderOf(student)) + "/.*");
  }

  private static String folderOf(Student student) {
    return fit(FilenameUtils.removeExtension(student.page()));
  }

  /** A name that has to change gets a tag, so that no two become one. */
  private static String fit(String name) {
    String fit = UNFIT_FOR_A_SHELL.matcher(name).replaceAll("_");
    return fit.equals(name) && !name.isEmpty() && name.length() <= LONGEST_NAME
        ? name
        : StringUtils.right(fit, LONGEST_NAME).replaceFirst("^[.\\-\\p{Cs}]", "_")
            + "-"
            + Key.of(name).hex().substring(0, 4);
  }
}
