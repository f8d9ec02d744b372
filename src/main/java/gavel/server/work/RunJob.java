package gavel.server.work;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.Cancellation;
import gavel.base.Causes;
import gavel.base.JudgeException;
import gavel.base.Limits;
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
import gavel.report.RunReport;
import gavel.run.Build;
import gavel.run.Cores;
import gavel.run.CreatedFile;
import gavel.run.Ending;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.run.Terminal;
import gavel.run.machine.Toolchains;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.NeedsOwnTmpException;
import gavel.run.sandbox.Usage;
import gavel.server.course.Edition;
import gavel.server.course.Editions;
import gavel.server.store.Drafts;
import gavel.server.store.RunOrder;
import gavel.server.store.RunOutcome;
import gavel.source.BuildInput;
import gavel.source.handin.Handin;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Builds a program and runs it on one input, for a student or for an API's client. No checker or
 * other program of a problem's plays a part.
 */
public record RunJob(Grader grader, Toolchains toolchains, Cores cores, Editions editions) {
  private static final ByteSize SHOWN_TO_A_STUDENT = ByteSize.kilobytes(65);

  /**
   * What to do with the program once it is built.
   *
   * @param outputFile the file that it writes in place of its standard output
   */
  private record Plan(
      Limits limits,
      Request request,
      Optional<String> outputFile,
      ByteSize kept,
      int repeats,
      Optional<byte[]> expected) {}

  public static boolean suits(Problem problem) {
    return !problem.isInteractive() && !problem.hasUnitTests();
  }

  /**
   * @throws JudgeException if the machine is at fault
   */
  RunOutcome run(RunOrder order) {
    if (order instanceof RunOrder.ByRecipe own) {
      Request request = Request.of(Data.of(own.input())).withOvertime(own.overtime());
      Plan plan =
          new Plan(
              own.limits(), request, Optional.empty(), own.kept(), own.repeats(), own.expected());
      try {
        return run(toolchains.build(own.recipe(), false), plan);
      } catch (JudgeException e) {
        if (e.getCause() instanceof NeedsOwnTmpException) {
          return run(toolchains.build(own.recipe(), true), plan);
        }
        throw e;
      }
    }
    RunOrder.ForAProblem typed = (RunOrder.ForAProblem) order;
    try {
      return editions.withLatest(
          typed.program().assignment(),
          edition -> run(edition, typed.program(), Data.ofLines(typed.input())));
    } catch (BadInputException e) {
      return new RunOutcome.NotBuilt(Causes.of(e), List.of());
    }
  }

  private RunOutcome run(Edition edition, Drafts.Draft draft, Data input) {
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
      if (!(handin instanceof Handin.Found found)) {
        throw new BadInputException(((Handin.Unusable) handin).reason());
      }
      PreparedProblem problem = edition.problem(task);
      BuildInput source = task.problem().asSubmission(found.source());
      NamedFiles io = task.problem().rules().io();
      Plan plan =
          new Plan(
              problem.limits(source.language()),
              Requests.of(Invocation.PLAIN, input, io),
              io.output(),
              SHOWN_TO_A_STUDENT,
              1,
              Optional.empty());
      return run(problem.build(source, Cancellation.NEVER).asProgram(), plan);
    }
  }

  private RunOutcome run(Build build, Plan plan) {
    if (build instanceof Build.Failed failure) {
      return new RunOutcome.NotBuilt(failure.messages(), failure.hints());
    }
    try (Program program = ((Build.Built) build).program();
        Runner runner = program.open(plan.limits())) {
      List<Usage> usages = new ArrayList<>();
      RunOutcome.Ran last;
      do {
        last = runOnce(runner, plan, program.warnings(), usages);
      } while (usages.size() < plan.repeats()
          && last.exitCode().equals(OptionalInt.of(0))
          && !last.isWrong());
      return last;
    }
  }

  /** Adds to the {@code usages} of the runs so far, and gives their mean. */
  private RunOutcome.Ran runOnce(Runner runner, Plan plan, String warnings, List<Usage> usages) {
    int kept = (int) plan.kept().bytes();
    Head output = new Head(kept);
    Head errors = new Head(kept);
    try (Run run =
        cores.inTurn(
            plan.limits(),
            () -> runner.runAt(new Terminal(output, errors), plan.request(), false))) {
      byte[] printed =
          plan.outputFile().isEmpty()
              ? output.toByteArray()
              : run.outputIn(plan.outputFile()) instanceof CreatedFile.Plain file
                  ? file.content().head(kept)
                  : new byte[0];
      Ending ending =
          run.usage().cpuTime().filter(used -> used.compareTo(plan.limits().time()) > 0).isPresent()
              ? new Ending.Exceeded(LimitKind.CPU_TIME)
              : run.ending();
      usages.add(run.usage());
      return new RunOutcome.Ran(
          ending instanceof Ending.Exited exited
              ? OptionalInt.of(exited.code())
              : OptionalInt.empty(),
          ending instanceof Ending.Crashed crash ? Optional.of(crash.kind()) : Optional.empty(),
          ending instanceof Ending.Exceeded exceeded
              ? Optional.of(exceeded.limit())
              : Optional.empty(),
          new RunReport(run, plan.limits()).remarks(),
          plan.expected()
              .filter(expected -> !trimmed(expected).equals(trimmed(printed)))
              .isPresent(),
          mean(usages),
          warnings,
          printed,
          errors.toByteArray());
    }
  }

  /** Without the white space that ends a line or the whole. Each byte is one character. */
  private static String trimmed(byte[] text) {
    String blank = " \t\n\u000B\f\r\0";
    return StringUtils.stripEnd(
        Stream.of(new String(text, ISO_8859_1).split("\n", -1))
            .map(line -> StringUtils.stripEnd(line, blank))
            .collect(Collectors.joining("\n")),
        blank);
  }

  private static Usage mean(List<Usage> usages) {
    int count = usages.size();
    return new Usage(
        usages.stream()
            .flatMap(usage -> usage.cpuTime().stream())
            .reduce(Duration::plus)
            .map(sum -> sum.dividedBy(count)),
        usages.stream().map(Usage::wallTime).reduce(Duration.ZERO, Duration::plus).dividedBy(count),
        usages.stream()
            .flatMap(usage -> usage.peakMemory().stream())
            .reduce(ByteSize::plus)
            .map(sum -> new ByteSize(sum.bytes() / count)));
  }

  /** Keeps the start of a stream, and takes the rest without keeping it. */
  private static final class Head extends ByteArrayOutputStream {
    private final int most;

    Head(int most) {
      this.most = most;
    }

    @Override
    public synchronized void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
      super.write(bytes, offset, Math.min(length, most - count));
    }
  }
}
