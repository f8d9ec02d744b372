package gavel.program.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.core.JudgeException;
import gavel.core.Lazy;
import gavel.guest.CrashReport;
import gavel.guest.FreshMain;
import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.program.Build;
import gavel.program.Ending;
import gavel.program.Endings;
import gavel.program.Executable;
import gavel.program.Limits;
import gavel.program.Program;
import gavel.program.Request;
import gavel.program.Runner;
import gavel.program.Shortcut;
import gavel.program.UnitTests;
import gavel.program.java.jvm.CompiledCode;
import gavel.program.java.jvm.GuestJvm;
import gavel.program.java.jvm.HeapLog;
import gavel.program.java.jvm.JavaClasses;
import gavel.program.java.jvm.Libraries;
import gavel.program.java.resident.ResidentCode;
import gavel.program.java.resident.ResidentRunner;
import gavel.sandbox.Command;
import gavel.sandbox.Execution;
import gavel.sandbox.LimitKind;
import gavel.store.Data;
import gavel.store.FileTrees;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A built Java program. It runs in a resident JVM where that cannot change a verdict. */
final class JavaProgram implements Program, Executable {
  private static final int LARGEST_CRASH_REPORT = 1 << 16;

  private final GuestJvm jvm;
  private final Source source;
  private final CompiledCode code;
  private final String mainClass;
  private final Optional<Build.Failed> unstartable;
  private final CachedCompiler compiler;
  private final boolean alwaysFresh;
  private final Lazy<Path> jar;
  private final Lazy<Optional<ResidentCode>> resident;

  /** It has a {@code mainClass} unless it is {@code unstartable}. */
  JavaProgram(
      GuestJvm jvm,
      Source source,
      CompiledCode code,
      String mainClass,
      Optional<Build.Failed> unstartable,
      CachedCompiler compiler,
      boolean alwaysFresh) {
    this.jvm = jvm;
    this.source = source;
    this.code = code;
    this.mainClass = mainClass;
    this.unstartable = unstartable;
    this.compiler = compiler;
    this.alwaysFresh = alwaysFresh;
    jar =
        new Lazy<>(
            () ->
                Libraries.jarOfClasses(
                    jvm.context().scratch().newFile("program.jar", Data.EMPTY), code.classes()));
    resident = new Lazy<>(() -> ResidentCode.of(new JavaClasses(mainClass, code.classes())));
  }

  @Override
  public Source source() {
    return source;
  }

  @Override
  public Optional<Build.Failed> whyItCannotStart() {
    return unstartable;
  }

  @Override
  public Runner open(Limits limits) {
    boolean isFresh = alwaysFresh || unstartable.isPresent() || source.language().debugs();
    return new Runner(
        jvm.context(),
        this,
        limits,
        isFresh ? Shortcut.NONE : new ResidentRunner(jvm, resident, limits),
        source.provided().data());
  }

  @Override
  public UnitTests compile(List<SourceFile> tests) {
    return new CompiledTests(jvm, source, code, tests, compiler);
  }

  @Override
  public Optional<String> suspicion() {
    return Suspicions.in(code.from(source.units()));
  }

  @Override
  public Command command(Limits limits, Request request, Path folder) {
    if (unstartable.isPresent()) {
      throw new JudgeException(source.name() + " cannot be run: " + unstartable.get().summary());
    }
    List<String> options = new ArrayList<>(GuestJvm.heapFor(limits.memory()));
    options.addAll(request.stack().options(limits.stack()));
    options.add(HeapLog.OPTION);
    if (source.language().debugs()) {
      options.add("-ea");
    }
    List<String> main =
        new ArrayList<>(
            List.of(
                FreshMain.class.getName(), HexFormat.of().formatHex(mainClass.getBytes(UTF_8))));
    main.addAll(request.arguments());
    List<Path> classPath =
        Stream.concat(jvm.libraries().classPath(source.provided()).stream(), Stream.of(jar.get()))
            .toList();
    return jvm.command(
        options,
        classPath,
        main,
        folder,
        limits.quota(GuestJvm.processMemory(limits.memory(), limits.stack())),
        Command.Role.RUN);
  }

  @Override
  public Ending ending(Execution execution, Limits limits, Path folder) {
    Ending plain = Endings.of(execution.exit());
    if (plain.equals(new Ending.Exceeded(LimitKind.CPU_TIME))
        && HeapLog.heldMoreThan(limits.memory(), folder)) {
      return new Ending.Exceeded(LimitKind.MEMORY);
    }
    if (plain instanceof Ending.Exceeded || plain.equals(new Ending.Exited(0))) {
      return plain;
    }
    if (!execution.errors().contains(FreshMain.STARTED)) {
      throw new JudgeException("the JVM did not start: " + execution.errors().strip());
    }
    if (GuestJvm.ranOutOfHeap(folder) || HeapLog.confirmsAWantOfHeap(execution.errors(), folder)) {
      return new Ending.Exceeded(LimitKind.MEMORY);
    }
    jvm.ruleOutAWantOfMemory(folder);
    return crashReport(folder).map(code.from(source.units())::ending).orElse(plain);
  }

  @Override
  public boolean runsOnAJvm() {
    return true;
  }

  @Override
  public String errors(Execution execution) {
    return execution.errors().replaceFirst(FreshMain.STARTED, "");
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
