package gavel.run.command;

import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.FileTrees;
import gavel.run.Build;
import gavel.run.Ending;
import gavel.run.Endings;
import gavel.run.Executable;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.RunContext;
import gavel.run.Runner;
import gavel.run.Shortcut;
import gavel.run.TestCode;
import gavel.run.UnitTests;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.ProcessQuota;
import gavel.source.BuildInput;
import gavel.source.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A program that its language's own command runs.
 *
 * @param toolchainCheck throws a {@link JudgeException} if the language's simplest program fails
 *     too
 */
record CommandProgram(
    RunContext context,
    BuildInput input,
    CommandTemplate template,
    Runnable toolchainCheck,
    MissingModules modules,
    PythonGuest testGuest,
    Optional<ForkPlans.Plan> forking)
    implements Program, Executable {
  /** Written by stack-guard.c. */
  private static final String STACK_OVERFLOW = "\n[stack overflow]\n";

  /** macOS allows a little less than the usual stack, which must not excuse every crash there. */
  private static final ByteSize STACK_SLACK = ByteSize.kilobytes(64);

  @Override
  public Runner open(Limits limits) {
    return new Runner(
        context,
        this,
        limits,
        forking.<Shortcut>map(plan -> new ForkedRunner(this, limits, plan)).orElse(Shortcut.NONE),
        input.provided().data());
  }

  @Override
  public Optional<Build.Failed> whyItCannotStart() {
    return Optional.of(template.source())
        .filter(CommandTemplate::lacksItsMain)
        .map(
            source ->
                Build.Failed.of(source.name() + " has several files, and none is named main"));
  }

  /** Of the languages that a command runs, only Python has unit tests. */
  @Override
  public UnitTests withTests(TestCode tests) {
    return new PythonTests(context, template, testGuest, input, tests);
  }

  @Override
  public Optional<String> missingModules(Ending ending) {
    return modules.of(input, ending);
  }

  @Override
  public Command command(Limits limits, Request request, Path folder) {
    Toolchain toolchain = template.toolchain();
    List<String> arguments =
        template.fill(toolchain.language().commands().run(), limits, request.stack());
    if (arguments.get(0).equals(template.program().toString())) {
      arguments.set(0, template.withStack(template.program(), limits));
    }
    arguments.addAll(request.arguments());
    return new Command(
            arguments,
            template.environment(folder, limits),
            folder,
            toolchain.readable(),
            quota(limits),
            Command.Role.RUN)
        .reading(List.of(template.build()));
  }

  private ProcessQuota quota(Limits limits) {
    Language.RuntimeTraits runtime = template.toolchain().language().runtime();
    ByteSize memory = limits.memory().plus(runtime.memory());
    // A JVM runs main in a new thread, whose stack the sandbox cannot tell from other memory.
    return ProcessQuota.of(
        limits, runsOnAJvm() ? memory.plus(limits.stack()) : memory, runtime.reserved());
  }

  @Override
  public Ending ending(Execution execution, Limits limits, Path folder) {
    Exit exit = execution.exit();
    if (exit instanceof Exit.Signal || (exit instanceof Exit.Code code && code.value() != 0)) {
      throwIfStackWasTooSmall(execution, limits);
      toolchainCheck.run();
    }
    // A full stack can outweigh a small memory limit, but it has a size of its own.
    if (execution.errors().endsWith(STACK_OVERFLOW) && !execution.succeeded()) {
      return Endings.nativeStackOverflow("", Optional.empty());
    }
    String errors = programsOwnErrors(execution);
    Optional<Ending> finding =
        Optional.of(errors)
            .filter(
                any ->
                    input.language().sanitizes()
                        && !execution.succeeded()
                        && !(exit instanceof Exit.Stopped))
            .flatMap(text -> new SanitizerReport(source(), text).ending());
    if (finding.isPresent()) {
      return finding.get();
    }
    return new FailureSummary(source(), errors).explain(exit).orElseGet(() -> Endings.of(exit));
  }

  private void throwIfStackWasTooSmall(Execution execution, Limits limits) {
    ByteSize stack = context.sandbox().capacity().stack();
    if (limits.stack().exceeds(stack.plus(STACK_SLACK))
        && execution.exit().equals(new Exit.Signal("SIGSEGV"))
        && (!template.guardsTheStack() || execution.errors().endsWith(STACK_OVERFLOW))) {
      throw new JudgeException(
          "the program may have overflowed its stack: the problem allows %s, but this machine only %s; raise ulimit -Hs"
              .formatted(limits.stack(), stack));
    }
  }

  @Override
  public boolean isToBlameForFailedExec() {
    Language language = template.toolchain().language();
    toolchainCheck.run();
    return language.commands().run().get(0).equals("{program}")
        && !language.tool().hello().isEmpty();
  }

  @Override
  public boolean runsOnAJvm() {
    return template.runsOnAJvm();
  }

  @Override
  public String errors(Execution execution) {
    return input.language().sanitizes()
        ? SanitizerReport.before(programsOwnErrors(execution))
        : programsOwnErrors(execution);
  }

  @Override
  public UnaryOperator<String> errorFilter() {
    return piece -> template.withOriginalNames(piece.replace(STACK_OVERFLOW, ""));
  }

  private String programsOwnErrors(Execution execution) {
    return errorFilter().apply(execution.errors());
  }

  @Override
  public void close() {
    FileTrees.delete(template.build());
  }
}
