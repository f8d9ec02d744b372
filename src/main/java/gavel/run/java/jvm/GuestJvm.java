package gavel.run.java.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.ByteSize;
import gavel.base.Cancellation;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.base.Resources;
import gavel.base.store.FileTrees;
import gavel.run.CompileLimits;
import gavel.run.GuestServer;
import gavel.run.Jdk;
import gavel.run.RunContext;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.ProcessQuota;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes the commands for guest JVMs: sandboxed JVMs of gavel's own JDK, which start in a class of
 * {@code gavel.guest}.
 */
public final class GuestJvm {
  /**
   * The JVM writes this file when it crashes. A program cannot fake it by printing, but can by
   * writing the file.
   */
  static final String FATAL_ERROR_FILE = ".gavel-jvm-error";

  private static final List<String> ALWAYS =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          // Moving the class archive to a random address would add to every start.
          "-XX:ArchiveRelocationMode=0",
          "-XX:-UseContainerSupport",
          "-XX:ActiveProcessorCount=2",
          // With reserved pages, a stack overflow makes the JVM walk the whole stack, in hundreds
          // of MB.
          "-XX:StackReservedPages=0",
          // Otherwise the JVM turns a SIGTERM from outside into an exit code.
          "-Xrs",
          "-Xlog:disable",
          "-XX:+DisplayVMOutputToStderr",
          "-XX:+CrashOnOutOfMemoryError",
          "-XX:-CreateCoredumpOnCrash",
          "-XX:ErrorFile=" + FATAL_ERROR_FILE,
          "-Dfile.encoding=UTF-8",
          "-Dline.separator=\n",
          "-Dstderr.encoding=UTF-8",
          "-Duser.language=en",
          "-Duser.country=US",
          "-Duser.timezone=UTC",
          "-Djava.awt.headless=true",
          "-Djdk.reflect.useNativeAccessorOnly=true",
          "-DONLINE_JUDGE=true");

  private final RunContext context;
  private final Libraries libraries;
  private final Lazy<JUnitArchives> junitArchives;
  private final Lazy<Path> guestJar;
  private final Lazy<Optional<Path>> archive;
  private final Lazy<List<Path>> readable;

  /** Writes nothing until a command is asked for. */
  public GuestJvm(RunContext context) {
    this.context = context;
    libraries = new Libraries(context.scratch());
    guestJar = new Lazy<>(() -> context.scratch().newFile("guest.jar", Jdk.guestJar()));
    junitArchives = new Lazy<>(() -> new JUnitArchives(this));
    archive = new Lazy<>(this::findArchive);
    readable = new Lazy<>(this::ownFiles);
  }

  private GuestJvm(GuestJvm shared, RunContext context) {
    this.context = context;
    libraries = shared.libraries;
    guestJar = shared.guestJar;
    junitArchives = shared.junitArchives;
    archive = shared.archive;
    readable = shared.readable;
  }

  /** Shares this one's files, but its JVMs end when the job is cancelled. */
  public GuestJvm cancelledBy(Cancellation job) {
    return new GuestJvm(this, context.cancelledBy(job));
  }

  /** Shares this one's files, but changes each command before it starts. */
  public GuestJvm adjusting(UnaryOperator<Command> adjustment) {
    return new GuestJvm(this, context.adjusting(adjustment));
  }

  /**
   * Finds the class-data archive that gavel's launcher made to speed up these JVMs. It holds only
   * the JDK's classes. The launcher says where it is; otherwise it may be beside gavel's jar.
   */
  private Optional<Path> findArchive() {
    Path file =
        Optional.ofNullable(System.getProperty("gavel.archives"))
            .map(Path::of)
            .orElseGet(() -> Resources.location().resolveSibling(""))
            .resolve("guest-" + System.getProperty("java.runtime.version") + ".jsa");
    try {
      return Files.isReadable(file)
          ? Optional.of(context.withinReach(file, context.scratch().newFolder("archive")))
          : Optional.empty();
    } catch (IOException onlySlower) {
      return Optional.empty();
    }
  }

  private List<Path> ownFiles() {
    List<Path> files = new ArrayList<>(Jdk.files());
    files.add(guestJar.get());
    archive.get().ifPresent(files::add);
    return files;
  }

  public Libraries libraries() {
    return libraries;
  }

  public JUnitArchives junitArchives() {
    return junitArchives.get();
  }

  public RunContext context() {
    return context;
  }

  /** {@code main} names a class of the guest jar, and then its arguments. */
  public Command command(
      List<String> options,
      List<Path> classPath,
      List<String> main,
      Path folder,
      ProcessQuota quota,
      Command.Role role) {
    List<String> arguments = new ArrayList<>(List.of(Jdk.java().toString()));
    arguments.addAll(ALWAYS);
    archive.get().ifPresent(file -> arguments.add("-XX:SharedArchiveFile=" + file));
    arguments.addAll(options);
    arguments.addAll(List.of("-Djava.io.tmpdir=" + folder, "-Duser.home=" + folder, "-cp"));
    arguments.add(
        Stream.concat(Stream.of(guestJar.get()), classPath.stream())
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator)));
    arguments.addAll(main);
    return new Command(
            arguments, RunContext.environment(folder), folder, readable.get(), quota, role)
        .reading(classPath);
  }

  /**
   * Starts a guest that answers requests. {@code adjusted} may add readable paths, or put files
   * into its folder.
   */
  public GuestServer serve(
      List<String> main,
      List<String> options,
      List<Path> classPath,
      ByteSize memory,
      UnaryOperator<Command> adjusted) {
    ProcessQuota quota =
        new ProcessQuota(
            GuestServer.START_UP,
            GuestServer.START_UP,
            memory,
            CompileLimits.LIMITS.output(),
            Limits.SCRATCH);
    return new GuestServer(
        context,
        folder ->
            adjusted.apply(command(options, classPath, main, folder, quota, Command.Role.SERVER)));
  }

  /** The start of the JVM's crash report, or "". */
  private static String fatalError(Path folder) {
    return new String(FileTrees.readUntrusted(folder.resolve(FATAL_ERROR_FILE), 2048), UTF_8);
  }

  /**
   * A program can fake the crash report, so it counts only on a machine that may really refuse
   * memory.
   */
  public void throwIfMachineLackedMemory(Path folder) {
    if (context.sandbox().capacity().mayRefuseMemory()
        && fatalError(folder).contains("insufficient memory for the Java Runtime")) {
      throw new JudgeException(
          "the machine has too little memory for the JVM; try a lower --jobs, or more memory");
    }
  }

  public static boolean ranOutOfHeap(Path folder) {
    return fatalError(folder).contains("OutOfMemory encountered");
  }
}
