package gavel.batch;

import gavel.base.store.FileTrees;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.Task;
import gavel.course.download.Attempt;
import gavel.course.download.Download;
import gavel.course.download.FormerNames;
import gavel.course.download.GitHistory;
import gavel.course.download.Layout;
import gavel.course.download.MeantFor;
import gavel.course.download.ServerName;
import gavel.judge.GradeOptions;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.judge.Submission;
import gavel.judge.result.SubmissionResult;
import gavel.run.machine.Machine;
import gavel.source.handin.Handin;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One hand-in on a server. It is read as a download of a single attempt, so that a batch gives the
 * same marks for the server's download.
 */
public final class LoneAttempt implements AutoCloseable {
  private final Machine machine;
  private final Path folder;
  private final Attempt attempt;
  private final ProgramSearch search;
  private final List<Task> tasks;

  /** For one that has just arrived. */
  public LoneAttempt(
      Grader grader, Assignment assignment, Optional<MeantFor> meantFor, Submission files) {
    this(grader, assignment, meantFor, files, 1, FormerNames.NONE);
  }

  public LoneAttempt(
      Grader grader,
      Assignment assignment,
      Optional<MeantFor> meantFor,
      Submission files,
      long id,
      FormerNames formerNames) {
    machine = grader.machine();
    folder = machine.scratch().newFolder("attempt");
    try {
      Path download = folder.resolve("download");
      files.writeTo(download.resolve(ServerName.of(id, Instant.EPOCH, "the hand-in", meantFor)));
      if (!formerNames.equals(FormerNames.NONE)) {
        Submission.of(ServerName.FORMER_NAMES, formerNames.json()).writeTo(download);
      }
      try (Download opened =
          Download.open(download, Optional.of(Layout.SERVER), List.of(), Set.of())) {
        attempt = opened.uploads().get(0).attempts().get(0);
      }
    } catch (RuntimeException e) {
      close();
      throw e;
    }
    search =
        new ProgramSearch(
            assignment,
            folder.resolve("unpacked"),
            grader.languages(),
            new GitHistory(
                machine.runContext(), machine.cache(), machine.settings().environment()));
    tasks =
        assignment.tasks().stream()
            .filter(task -> meantFor.filter(meant -> meant.rulesOut(task.id())).isEmpty())
            .toList();
  }

  /** The problems that it is meant for. */
  public List<Task> tasks() {
    return tasks;
  }

  /** A program's folder is relative to the top of the hand-in. */
  public Handin find(Task task) {
    Handin handin = search.find(task, attempt);
    return handin instanceof Handin.Found found
        ? new Handin.Found(
            found.path(),
            search.rootOf(attempt).relativize(found.folder()),
            found.source(),
            found.doubts())
        : handin;
  }

  /** The result keeps the evidence of hidden tests. {@code afresh} ignores stored outcomes. */
  public SubmissionResult grade(
      Task task, PreparedProblem problem, boolean afresh, GradeOptions options) {
    CachingJudge judge =
        new CachingJudge(
            machine.toolchains(),
            machine.cache(),
            options.with(GradeOptions.Flag.REVEAL),
            afresh,
            new HashSet<>());
    return problem.grade(() -> find(task), task.weight(), program -> judge.grade(problem, program));
  }

  @Override
  public void close() {
    FileTrees.delete(folder);
  }
}
