package gavel.run.java;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.guest.CrashReport;
import gavel.guest.TestEvent;
import gavel.run.Build;
import gavel.run.Ending;
import gavel.run.Endings;
import gavel.run.GuestServer;
import gavel.run.JvmMemory;
import gavel.run.JvmStack;
import gavel.run.Suite;
import gavel.run.TestCode;
import gavel.run.ThreadStacks;
import gavel.run.WorkingFiles;
import gavel.run.java.jvm.CompiledCode;
import gavel.run.java.jvm.GuestJvm;
import gavel.run.java.jvm.HeapLog;
import gavel.run.java.jvm.Libraries;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.LimitKind;
import gavel.run.unit.TestProcess;
import gavel.source.BuildInput;
import gavel.source.ProjectLayout;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The JVMs in which JUnit runs one program's tests. */
final class JUnitProcess implements TestProcess, AutoCloseable {
  /** Extra heap for JUnit's own classes and test plan, and for Mockito's. */
  private static final ByteSize JUNIT_MEMORY = ByteSize.megabytes(16);

  private static final ByteSize MOCKITO_MEMORY = ByteSize.megabytes(48);

  /** What a student could put on the class path to configure the tests' frameworks. */
  private static final Pattern SETTINGS =
      Pattern.compile(
          "(?is)(.*/)?(junit-platform\\.properties|mockito-extensions/.*|META-INF/services/(org|net|jdk|javax?)\\..*)");

  private final GuestJvm jvm;
  private final BuildInput input;
  private final CompiledCode own;
  private final CompiledCode tests;
  private final IntFunction<Build.Failed> compileFailures;
  private final ProjectLayout layout;
  private final Libraries.ClassPath libraries;
  private final boolean mocks;
  private final List<String> main;

  /** A student's own tests run on the reference, whose sources they must not read. */
  private final boolean showsSources;

  private final List<Path> code = new ArrayList<>();

  /**
   * @param own the student's classes, and {@code tests} the tests', to find the lines of a failure
   * @param classes all that are to be loaded
   * @param compileFailures by the numbers that uncompiled code throws
   */
  JUnitProcess(
      GuestJvm jvm,
      BuildInput input,
      CompiledCode own,
      CompiledCode tests,
      Map<String, byte[]> classes,
      TestCode testCode,
      IntFunction<Build.Failed> compileFailures) {
    this.jvm = jvm;
    this.input = input;
    this.own = own;
    this.tests = tests;
    this.compileFailures = compileFailures;
    layout = new ProjectLayout(input);
    libraries = jvm.libraries().of(input.provided());
    Predicate<String> isUsed =
        name ->
            classes.values().stream().anyMatch(type -> new String(type, ISO_8859_1).contains(name));
    mocks = libraries.hasMockito() && isUsed.test("org/mockito/");
    main =
        Stream.concat(
                Stream.of("gavel.guest.junit.JUnitMain", engine(isUsed)),
                Stream.of("mockito").filter(any -> mocks))
            .toList();
    writeClassPath(classes, testCode.resources());
    showsSources = !testCode.isAStudents();
  }

  /** A library could make tests for any engine. */
  private String engine(Predicate<String> isUsed) {
    boolean jupiter = isUsed.test("org/junit/jupiter/");
    boolean vintage =
        Stream.of(
                "org/junit/Test", "org/junit/runner", "org/junit/experimental", "junit/framework/")
            .anyMatch(isUsed);
    if (!libraries.hasOnlyJUnit() || jupiter == vintage || isUsed.test("org/junit/platform/")) {
      return "any";
    }
    return jupiter
        ? "org.junit.jupiter.engine.JupiterTestEngine"
        : "org.junit.vintage.engine.VintageTestEngine";
  }

  /**
   * Tests open resources as files and list packages, so these go into a folder, as under Maven. A
   * file system may not keep other names than ASCII, so those classes go into a jar.
   */
  private void writeClassPath(Map<String, byte[]> classes, List<SourceFile> resources) {
    List<SourceFile> files = new ArrayList<>(layout.resources());
    files.removeIf(file -> SETTINGS.matcher(file.name()).matches());
    files.addAll(input.provided().data());
    files.addAll(resources);
    Map<String, byte[]> packed = new TreeMap<>();
    classes.forEach(
        (name, bytes) -> {
          if (StringUtils.isAsciiPrintable(name)) {
            files.add(
                new SourceFile(
                    name.replace('.', '/') + ".class", Data.of(ThreadStacks.divisible(bytes))));
          } else {
            packed.put(name, bytes);
          }
        });
    code.add(jvm.context().scratch().newFolder("classes"));
    WorkingFiles.give(ProjectLayout.merged(files), code.get(0));
    if (!packed.isEmpty()) {
      code.add(jvm.libraries().jarOfClasses(packed));
    }
  }

  @Override
  public GuestServer start(Suite suite, Limits limits) {
    ByteSize memory = limits.memory().plus(mocks ? MOCKITO_MEMORY : JUNIT_MEMORY);
    List<String> options = new ArrayList<>(List.of("-ea"));
    options.addAll(input.provided().requirements().options().jvmOptions());
    options.addAll(new JavaFlags(input.language().flags()).forTheJvm());
    options.addAll(JvmMemory.heapOptions(memory));
    options.addAll(JvmStack.PLAIN.options(limits.stack()));
    // Most of JUnit's methods run only a few hundred times, and are not worth compiling.
    options.addAll(
        List.of(
            "-XX:Tier3InvocationThreshold=2000",
            "-XX:Tier3MinInvocationThreshold=1000",
            "-XX:Tier3CompileThreshold=10000"));
    // Through an attached tool, a program could read this JVM's memory.
    options.addAll(List.of(HeapLog.OPTION, "-XX:+DisableAttachMechanism"));
    libraries.agent().filter(any -> mocks).ifPresent(agent -> options.add("-javaagent:" + agent));
    List<SourceFile> files =
        ProjectLayout.merged(
            Stream.of(
                    showsSources ? layout.filesIn(suite.module()) : List.<SourceFile>of(),
                    input.provided().data(),
                    suite.given())
                .flatMap(List::stream)
                .toList());
    Optional<Path> archive =
        mocks ? Optional.empty() : jvm.junitArchives().of(libraries.jars(), main);
    archive.ifPresent(file -> options.add("-XX:SharedArchiveFile=" + file));
    return jvm.serve(
        main,
        options,
        Stream.concat(libraries.jars().stream(), code.stream()).toList(),
        JvmMemory.ofProcess(memory, limits.stack()),
        command ->
            command
                .reading(archive.stream().toList())
                .withMore(Duration.ZERO, WorkingFiles.give(files, command.folder())));
  }

  @Override
  public Ending endingOf(GuestServer dead, Execution execution, Limits limits) {
    jvm.context().throwIfDiskIsFull(execution.errors(), Limits.SCRATCH);
    Ending ending = Endings.of(execution.exit());
    if (GuestJvm.ranOutOfHeap(dead.folder())
        || (ending.equals(new Ending.Exceeded(LimitKind.CPU_TIME))
            && HeapLog.heldMoreThan(limits.memory(), dead.folder()))) {
      return new Ending.Exceeded(LimitKind.MEMORY);
    }
    if (ending instanceof Ending.Exited exited) {
      jvm.throwIfMachineLackedMemory(dead.folder());
      return Ending.Crashed.of("exit", "ended the JVM with code " + exited.code());
    }
    return ending;
  }

  @Override
  public Ending endingOf(CrashReport thrown) {
    return thrown.summary().endsWith(TestEvent.EXIT)
        ? new Ending.Crashed(
            "System.exit",
            "called System.exit",
            "",
            own.lineOf(thrown),
            Optional.of("that ends the tests too; return, or throw an exception"))
        : own.ending(thrown);
  }

  @Override
  public Optional<SourceLine> programLine(CrashReport thrown) {
    return own.lineOf(thrown);
  }

  @Override
  public Optional<SourceLine> testLine(CrashReport thrown) {
    return tests.lineOf(thrown);
  }

  @Override
  public Build.Failed compileFailure(TestEvent event) {
    return compileFailures.apply(Integer.parseInt(event.message()));
  }

  @Override
  public void close() {
    code.forEach(FileTrees::delete);
  }
}
