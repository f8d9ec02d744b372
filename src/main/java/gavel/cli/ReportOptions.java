package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.Nearest;
import gavel.base.store.AtomicFiles;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.Feedback;
import gavel.course.assignment.Task;
import gavel.judge.result.SubmissionResult;
import gavel.report.Annotations;
import gavel.report.Classroom50Report;
import gavel.report.MarkdownReport;
import gavel.report.ReportKind;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The {@code --report} option, and what GitHub Actions gets without asking. */
final class ReportOptions {
  /** A file to write. */
  record Target(ReportKind kind, Path file) {
    /** Says why, and returns false, if the file cannot be written. */
    boolean write(String content, Console console) {
      try {
        AtomicFiles.write(file, content);
        return true;
      } catch (IOException e) {
        console.notice(
            "cannot write the " + kind.label() + " report to " + file + ": " + Causes.of(e));
        return false;
      }
    }

    /**
     * Removes the report of an earlier run, which could be mistaken for this run's. Returns false.
     */
    boolean withhold(Console console) {
      console.notice("the " + kind.label() + " report is not written, as there is no score");
      try {
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
          Files.delete(file);
        }
      } catch (IOException e) {
        console.notice("cannot remove the earlier report " + file + ": " + Causes.of(e));
      }
      return false;
    }
  }

  @Option(
      names = "--report",
      paramLabel = "KIND=PATH",
      description =
          "Also write a report: junit, html, markdown, gradescope, classroom50 or codequality. Repeatable.")
  private List<String> typed = new ArrayList<>();

  /** Call it before grading, so that a mistyped option is refused at once. */
  List<Target> targets() {
    List<Target> targets = typed.stream().map(ReportOptions::target).toList();
    Set<Path> files = new HashSet<>();
    for (Target target : targets) {
      if (!files.add(target.file().toAbsolutePath().normalize())) {
        throw new BadInputException("--report names " + target.file() + " twice");
      }
    }
    return targets;
  }

  /** Refuses, before grading, a report that this run could not fill in. */
  void check(Assignment assignment, Console console) {
    check(assignment.tasks(), console);
  }

  /** As {@link #check}, before the problems are known. */
  void checkVariables(Console console) {
    check(List.of(), console);
  }

  private void check(List<Task> tasks, Console console) {
    if (targets().stream().anyMatch(target -> target.kind() == ReportKind.CLASSROOM50)) {
      Classroom50Report.check(tasks, console.environment());
    }
  }

  /** Writes all that it can. Returns {@code exitCode}, or a judge error if a report is lost. */
  int publish(Feedback result, int exitCode, Console console, boolean json) {
    boolean complete = true;
    for (Target target : targets()) {
      complete &=
          !wouldReplaceSource(target, result, console)
              && target
                  .kind()
                  .render(result, console.environment())
                  .map(content -> target.write(content, console))
                  .orElseGet(() -> target.withhold(console));
    }
    Map<String, String> environment = console.environment();
    if (environment.getOrDefault("GITHUB_ACTIONS", "").equals("true")) {
      // GitHub's runner reads both streams, and JSON must have standard output to itself.
      PrintStream log = json ? console.err() : console.out();
      Annotations.of(result, Path.of(environment.getOrDefault("GITHUB_WORKSPACE", "")))
          .forEach(log::println);
      String summary = environment.getOrDefault("GITHUB_STEP_SUMMARY", "");
      complete &= summary.isEmpty() || appendSummary(result, Path.of(summary), console);
    }
    return complete ? exitCode : ExitCode.JUDGE_ERROR;
  }

  private static boolean wouldReplaceSource(Target target, Feedback result, Console console) {
    Path file = target.file().toAbsolutePath().normalize();
    boolean clash =
        result.result().tasks().stream()
            .flatMap(
                task ->
                    task instanceof SubmissionResult.Graded graded
                        ? graded.handin().stream()
                        : Stream.empty())
            .flatMap(
                found ->
                    found.source().files().stream()
                        .map(source -> found.folder().resolve(source.name())))
            .anyMatch(source -> source.toAbsolutePath().normalize().equals(file));
    if (clash) {
      console.notice(
          "the "
              + target.kind().label()
              + " report is not written: "
              + target.file()
              + " is the submission");
    }
    return clash;
  }

  private static boolean appendSummary(Feedback result, Path file, Console console) {
    try {
      // Earlier commands of the same step share the file, and its limit.
      long used = Files.exists(file) ? Files.size(file) : 0;
      String gap = used > 0 ? "\n" : "";
      String summary =
          MarkdownReport.of(result, MarkdownReport.LARGEST.bytes() - used - gap.length());
      Files.writeString(
          file,
          summary.isEmpty() ? "" : gap + summary,
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
      return true;
    } catch (IOException e) {
      console.notice("cannot write the step summary to " + file + ": " + Causes.of(e));
      return false;
    }
  }

  private static Target target(String typed) {
    String[] parts = typed.split("=", 2);
    if (parts.length < 2 || parts[1].isEmpty()) {
      throw new BadInputException(
          "--report takes KIND=PATH, such as junit=report.xml, not '" + typed + "'");
    }
    List<String> known = Stream.of(ReportKind.values()).map(ReportKind::label).toList();
    if (!known.contains(parts[0].toLowerCase(Locale.ROOT))) {
      throw new BadInputException(
          "unknown kind of report '" + parts[0] + "'" + Nearest.hint(parts[0], known));
    }
    return new Target(ReportKind.valueOf(parts[0].toUpperCase(Locale.ROOT)), Path.of(parts[1]));
  }
}
