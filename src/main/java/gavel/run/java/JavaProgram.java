package gavel.run.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.base.store.FileTrees;
import gavel.guest.CrashReport;
import gavel.guest.FreshMain;
import gavel.run.Build;
import gavel.run.Ending;
import gavel.run.Endings;
import gavel.run.Executable;
import gavel.run.JvmMemory;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Runner;
import gavel.run.Shortcut;
import gavel.run.TestCode;
import gavel.run.UnitTests;
import gavel.run.java.jvm.CompiledCode;
import gavel.run.java.jvm.GuestJvm;
import gavel.run.java.jvm.HeapLog;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.ProcessQuota;
import gavel.source.BuildInput;
import gavel.source.UserFlags;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A built Java program.
 *
 * @param mainClass "" if it cannot start
 * @param shortcuts runs it in a resident JVM, where that cannot change a verdict
 */
record JavaProgram(
    GuestJvm jvm,
    BuildInput input,
    CompiledCode code,
    String mainClass,
    Optional<Build.Failed> whyItCannotStart,
    CachedCompiler compiler,
    Lazy<Path> jar,
    Function<Limits, Shortcut> shortcuts)
    implements Program, Executable {
  private static final int LARGEST_CRASH_REPORT = 1 << 16;

  @Override
  public Runner open(Limits limits) {
    return new Runner(
        jvm.context(), this, limits, shortcuts.apply(limits), input.provided().data());
  }

  @Override
  public UnitTests withTests(TestCode tests) {
    return new CompiledTests(jvm, input, code, tests, compiler);
  }

  @Override
  public Command command(Limits limits, Request request, Path folder) {
    if (whyItCannotStart.isPresent()) {
      throw new JudgeException(
          input.name() + " cannot be run: " + whyItCannotStart.get().summary());
    }
    List<String> options = new ArrayList<>(input.provided().requirements().options().jvmOptions());
    options.addAll(JvmMemory.heapOptions(limits.memory()));
    options.addAll(request.stack().options(limits.stack()));
    options.add(HeapLog.OPTION);
    if (input.language().debugs()) {
      options.addAll(input.language().debug());
    }
    UserFlags flags = input.language().flags();
    options.addAll(new JavaFlags(flags).forTheJvm());
    List<String> main =
        new ArrayList<>(
            List.of(
                FreshMain.class.getName(), HexFormat.of().formatHex(mainClass.getBytes(UTF_8))));
    main.addAll(request.arguments());
    return jvm.command(
            options,
            jvm.libraries().classPath(input.provided(), jar.get()),
            main,
            folder,
            ProcessQuota.of(limits, JvmMemory.ofProcess(limits.memory(), limits.stack())),
            Command.Role.RUN)
        .without(flags::removes);
  }

  @Override
  public Ending ending(Execution execution, Limits limits, Path folder) {
    Ending plain = Endings.of(execution.exit());
    if (plain.equals(new Ending.Exceeded(LimitKind.CPU_TIME))
        && HeapLog.heldMoreThan(limits.memory(), folder)) {
      return new Ending.Exceeded(LimitKind.MEMORY);
    }
    if (plain instanceof Ending.Exceeded || plain.isExitWith(0)) {
      return plain;
    }
    if (!execution.errors().contains(FreshMain.STARTED)) {
      throw new JudgeException("the JVM did not start: " + execution.errors().strip());
    }
    if (GuestJvm.ranOutOfHeap(folder) || HeapLog.confirmsOutOfHeap(execution.errors(), folder)) {
      return new Ending.Exceeded(LimitKind.MEMORY);
    }
    jvm.throwIfMachineLackedMemory(folder);
    return crashReport(folder).map(code.from(source().units())::ending).orElse(plain);
  }

  @Override
  public boolean runsOnAJvm() {
    return true;
  }

  @Override
  public String errors(Execution execution) {
    return errorFilter().apply(execution.errors());
  }

  @Override
  public UnaryOperator<String> errorFilter() {
    AtomicBoolean hasStarted = new AtomicBoolean();
    return piece ->
        piece.contains(FreshMain.STARTED) && !hasStarted.getAndSet(true)
            ? piece.replaceFirst(FreshMain.STARTED, "")
            : piece;
  }

  private static Optional<CrashReport> crashReport(Path folder) {
    byte[] report =
        FileTrees.readUntrusted(folder.resolve(FreshMain.CRASH_FILE), LARGEST_CRASH_REPORT);
    try {
      return Optional.of(
          CrashReport.readFrom(new DataInputStream(new ByteArrayInputStream(report))));
    } catch (IOException none) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    jar.ifMade().ifPresent(FileTrees::delete);
  }
}
