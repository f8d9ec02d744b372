package gavel.program.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.core.ByteSize;
import gavel.core.JudgeException;
import gavel.core.Lazy;
import gavel.guest.CrashReport;
import gavel.guest.FreshMain;
import gavel.guest.SourceNames;
import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.language.SourceLine;
import gavel.program.Ending;
import gavel.program.Endings;
import gavel.program.Executable;
import gavel.program.Limits;
import gavel.program.Program;
import gavel.program.Request;
import gavel.program.Runner;
import gavel.program.Shortcut;
import gavel.program.java.jvm.GuestJvm;
import gavel.program.java.jvm.JavaClasses;
import gavel.program.java.resident.ResidentCode;
import gavel.program.java.resident.ResidentRunner;
import gavel.sandbox.Command;
import gavel.sandbox.Execution;
import gavel.sandbox.LimitKind;
import gavel.sandbox.ProcessQuota;
import gavel.store.FileTrees;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A built Java program. It runs in a resident JVM where that cannot change a verdict. */
final class JavaProgram implements Program, Executable {
  private static final int LARGEST_CRASH_REPORT = 1 << 16;

  private static final String COLLECTOR_LOG = ".gavel-gc";
  private static final int LARGEST_COLLECTOR_LOG = 4 << 20;
  private static final Pattern FULL_COLLECTION = Pattern.compile("Pause Full .{0,40}->(\\d{1,9})M");

  private final GuestJvm jvm;
  private final boolean alwaysFresh;
  private final Source source;
  private final JavaClasses classes;
  private final Lazy<Path> jar = new Lazy<>(this::writeJar);
  private final Lazy<Optional<ResidentCode>> resident;

  JavaProgram(GuestJvm jvm, Source source, JavaClasses classes, boolean alwaysFresh) {

    this.jvm = jvm;
    this.alwaysFresh = alwaysFresh;
    this.source = source;
    this.classes = classes;
    resident = new Lazy<>(() -> ResidentCode.of(classes));
  }

  @Override
  public Source source() {
    return source;
  }

  @Override
  public Runner open(Limits limits) {
    return new Runner(
        jvm.context(),
        this,
        limits,
        alwaysFresh ? Shortcut.NONE : new ResidentRunner(jvm, resident, limits));
  }

  @Override
  public Command command(Limits limits, Request request, Path folder) {
    List<String> options = new ArrayList<>(GuestJvm.heapFor(limits.memory()));
    options.add("-Xss" + ProcessQuota.STACK.bytes());
    options.add("-Xlog:gc:file=" + COLLECTOR_LOG + ":none:filecount=0");
    List<String> main =
        new ArrayList<>(
            List.of(
                FreshMain.class.getName(),
                HexFormat.of().formatHex(classes.mainClass().getBytes(UTF_8))));
    main.addAll(request.arguments());
    return jvm.command(
        options,
        List.of(jar.get()),
        main,
        folder,
        limits.quota(GuestJvm.processMemory(limits.memory())),
        Command.Role.RUN);
  }

  @Override
  public Ending ending(Execution execution, Limits limits, Path folder) {
    Ending plain = Endings.of(execution.exit());
    if (plain.equals(new Ending.Exceeded(LimitKind.CPU_TIME))
        && heldMoreThan(limits.memory(), folder)) {
      return new Ending.Exceeded(LimitKind.MEMORY);
    }
    if (plain instanceof Ending.Exceeded || plain.equals(new Ending.Exited(0))) {
      return plain;
    }
    if (!execution.errors().contains(FreshMain.STARTED)) {
      throw new JudgeException("the JVM did not start: " + execution.errors().strip());
    }
    if (GuestJvm.ranOutOfHeap(folder)) {
      return new Ending.Exceeded(LimitKind.MEMORY);
    }
    // The program can write that file too, so its words count only where the machine does refuse
    // memory.
    if (jvm.context().sandbox().capacity().mayRefuseMemory()
        && GuestJvm.fatalError(folder).contains("insufficient memory for the Java Runtime")) {
      throw new JudgeException(
          "the machine has too little memory for the JVM; try a lower --jobs, or more memory");
    }
    return crashReport(folder).map(this::crash).orElse(plain);
  }

  @Override
  public String errors(Execution execution) {
    return execution.errors().replaceFirst(FreshMain.STARTED, "");
  }

  /** A heap full of small objects is collected several times over before the JVM gives up. */
  private static boolean heldMoreThan(ByteSize memory, Path folder) {
    String log =
        new String(
            FileTrees.readUntrusted(folder.resolve(COLLECTOR_LOG), LARGEST_COLLECTOR_LOG), UTF_8);
    return GuestJvm.ranOutOfHeap(folder)
        || FULL_COLLECTION
            .matcher(log)
            .results()
            .anyMatch(
                survivors ->
                    ByteSize.megabytes(Long.parseLong(survivors.group(1))).exceeds(memory));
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

  private Ending crash(CrashReport report) {
    // The JDK's own code throws this one for direct buffers, and for a string or list past its
    // largest size.
    if (report.type().equals(OutOfMemoryError.class.getName())
        && report.origin().matches("(java|jdk|sun)\\.(?!lang\\.Thread).*")) {
      return new Ending.Exceeded(LimitKind.MEMORY);
    }
    String trace = report.trace();
    Optional<SourceLine> line = Optional.empty();
    for (SourceFile file : source.units()) {
      String compiledAs = SourceNames.forCompiler(file.name());
      trace = trace.replace("(" + compiledAs + ":", "(" + file.simpleName() + ":");
      if (compiledAs.equals(report.file()) && report.line() > 0) {
        line = Optional.of(new SourceLine(file.name(), report.line()));
      }
    }
    return Endings.exception(report.type(), report.summary(), trace.stripTrailing(), line);
  }

  /** A jar, because its names are UTF-8 whatever the file system's are. */
  private Path writeJar() {
    Path file = jvm.context().scratch().newPath("program.jar");
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      for (Map.Entry<String, byte[]> entry : classes.files().entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey().replace('.', '/') + ".class"));
        zip.write(entry.getValue());
      }
      return file;
    } catch (IOException e) {
      throw new JudgeException("cannot write " + file, e);
    }
  }

  @Override
  public void close() {
    jar.ifMade().ifPresent(FileTrees::delete);
  }
}
