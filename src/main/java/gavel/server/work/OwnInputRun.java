package gavel.server.work;

import gavel.base.BadInputException;
import gavel.base.Cancellation;
import gavel.base.Causes;
import gavel.base.Json;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.SafeText;
import gavel.base.store.Data;
import gavel.batch.LoneAttempt;
import gavel.course.assignment.Task;
import gavel.course.download.MeantFor;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.judge.Submission;
import gavel.judge.tools.Requests;
import gavel.problem.Invocation;
import gavel.problem.NamedFiles;
import gavel.problem.Problem;
import gavel.problem.Verdict;
import gavel.report.RunReport;
import gavel.report.Words;
import gavel.run.Build;
import gavel.run.CreatedFile;
import gavel.run.Program;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.server.course.Edition;
import gavel.server.store.Drafts;
import gavel.source.BuildInput;
import gavel.source.handin.Handin;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Builds a student's program, and runs it on an input of theirs. The problem's own programs play no
 * part.
 */
public final class OwnInputRun {
  private static final int MOST_SHOWN = 64 << 10;

  private OwnInputRun() {}

  public static boolean suits(Problem problem) {
    return !problem.isInteractive() && !problem.hasUnitTests();
  }

  /** Returns JSON with the program's "output", and "remarks" on how it ended. */
  static String outcome(Grader grader, Edition edition, Drafts.OwnRun run) {
    Drafts.Draft draft = run.program();
    try (LoneAttempt work =
        new LoneAttempt(
            grader,
            edition.assignment(),
            Optional.of(new MeantFor(draft.problem(), true)),
            Submission.of(draft.name(), draft.source()))) {
      Task task =
          work.tasks().stream()
              .findFirst()
              .orElseThrow(
                  () -> new BadInputException("the problem is no longer in the assignment"));
      Handin handin = work.find(task);
      return handin instanceof Handin.Found found
          ? outcome(
              edition.problem(task),
              task.problem().asSubmission(found.source()),
              Data.ofLines(run.input()))
          : json("", List.of(((Handin.Unusable) handin).reason()));
    } catch (BadInputException e) {
      return json("", List.of(Causes.of(e)));
    } catch (JudgeException e) {
      return json(
          "", List.of("the grader failed, and that is not your program's fault; try again later"));
    }
  }

  private static String outcome(PreparedProblem problem, BuildInput source, Data input) {
    Build build = problem.build(source, Cancellation.NEVER).asProgram();
    if (build instanceof Build.Failed failure) {
      return json(
          "",
          Stream.concat(
                  Stream.of(Verdict.CE.words(), failure.messages()),
                  failure.hints().stream().map(hint -> "hint: " + hint))
              .toList());
    }
    Limits limits = problem.limits(source.language());
    NamedFiles io = problem.problem().rules().io();
    try (Program program = ((Build.Built) build).program();
        Runner runner = program.open(limits);
        Run run =
            problem
                .cores()
                .inTurn(limits, () -> runner.runFresh(Requests.of(Invocation.PLAIN, input, io)))) {
      Data output =
          run.outputIn(io.output()) instanceof CreatedFile.Plain file ? file.content() : Data.EMPTY;
      return json(
          Data.of(output.head(MOST_SHOWN + 1)).text(), new RunReport(run, limits).remarks());
    }
  }

  private static String json(String output, List<String> remarks) {
    return Json.result(
        json -> {
          json.writeStringField("output", shown(output));
          json.writeStringField("remarks", shown(String.join("\n", remarks)));
        });
  }

  private static String shown(String text) {
    return SafeText.escape(Words.clip(text, MOST_SHOWN));
  }
}
