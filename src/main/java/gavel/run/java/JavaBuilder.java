package gavel.run.java;

import gavel.base.Cancellation;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.base.store.Cache;
import gavel.guest.Compilation;
import gavel.run.Build;
import gavel.run.Builder;
import gavel.run.Program;
import gavel.run.RunContext;
import gavel.run.Samples;
import gavel.run.Shortcut;
import gavel.run.java.jvm.CompiledCode;
import gavel.run.java.jvm.GuestJvm;
import gavel.run.java.resident.ResidentCode;
import gavel.run.java.resident.ResidentRunner;
import gavel.source.BuildInput;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.UserFlags;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** Builds Java sources, with what their problem provides. */
public final class JavaBuilder implements Builder {
  /** What javac remarks on when it is given no option. */
  private static final List<String> NOTES_AS_ERRORS =
      List.of("-Werror", "-Xlint:unchecked,deprecation,removal");

  private final GuestJvm jvm;
  private final boolean alwaysFresh;
  private final CachedCompiler compiler;

  private JavaBuilder(RunContext context, Cache cache, boolean alwaysFresh) {
    this.jvm = new GuestJvm(context);
    this.alwaysFresh = alwaysFresh;
    this.compiler = new CachedCompiler(jvm, cache, identity());
  }

  /** Empty if gavel runs on a JRE. With {@code alwaysFresh}, its programs have no shortcut. */
  public static Optional<Builder> find(RunContext context, Cache cache, boolean alwaysFresh) {
    return ModuleLayer.boot()
        .findModule("jdk.compiler")
        .map(present -> new JavaBuilder(context, cache, alwaysFresh));
  }

  @Override
  public String identity() {
    return "JDK "
        + System.getProperty("java.runtime.version")
        + " ("
        + System.getProperty("java.vendor")
        + ")";
  }

  @Override
  public String describe() {
    return identity();
  }

  @Override
  public Build build(BuildInput input, Cancellation job) {
    requireAccepted(input.language());
    Source source = input.source();
    boolean isTested = input.provided().requirements().unit().isUsed();
    CachedCompiler.Result result =
        isTested
            ? compileForTests(input)
            : compiler.compile(
                input,
                Stream.concat(source.units().stream(), input.provided().units().stream()).toList(),
                List.of());
    Compilation compiled = result.compilation();
    CompiledCode code = CompiledCode.of(compiled);
    List<Compilation.Message> errors =
        compiled.errors().isEmpty()
            ? new ForbiddenUses(input, code).violations()
            : compiled.errors();
    if (!errors.isEmpty()) {
      requireItsRelease(input);
      return JavaErrors.of(input, List.of(), errors);
    }
    MainClass main = new MainClass(input, compiled);
    List<String> candidates = main.candidates();
    Optional<Build.Failed> unstartable =
        source
            .start()
            .map(result.leftOut()::get)
            .map(faults -> JavaErrors.of(input, List.of(), faults))
            .or(() -> candidates.size() == 1 ? Optional.empty() : Optional.of(main.failure()));
    if (isTested
        && !source.units().isEmpty()
        && source.ownTests().isEmpty()
        && code.from(source.units()).classes().isEmpty()) {
      return JavaErrors.withoutAClass(input);
    }
    if (unstartable.isPresent() && !isTested) {
      return unstartable.get();
    }
    GuestJvm forJob = jvm.cancelledBy(job);
    String mainClass = unstartable.isPresent() ? "" : candidates.get(0);
    boolean isFresh =
        alwaysFresh
            || unstartable.isPresent()
            || input.language().debugs()
            || !input.language().flags().all().isEmpty()
            || !input.provided().requirements().options().jvmOptions().isEmpty();
    Lazy<Path> jar = new Lazy<>(() -> jvm.libraries().jarOfClasses(code.classes()));
    Lazy<Optional<ResidentCode>> resident =
        new Lazy<>(() -> ResidentCode.of(mainClass, code.classes()));
    Function<Limits, Shortcut> shortcuts =
        limits -> isFresh ? Shortcut.NONE : new ResidentRunner(forJob, resident, limits);
    return new Build.Built(
        new JavaProgram(forJob, input, code, mainClass, unstartable, compiler, jar, shortcuts));
  }

  @Override
  public Optional<Map<String, byte[]>> compileWarm(Source source) {
    Compilation compiled =
        compiler
            .compile(
                BuildInput.alone(source.with(UserFlags.parse(NOTES_AS_ERRORS))),
                source.units(),
                List.of())
            .compilation();
    Map<String, byte[]> files = new TreeMap<>();
    for (Map.Entry<String, byte[]> type : compiled.classes().entrySet()) {
      String name = type.getKey();
      // Unlike javac, the warm compiler takes a public class in a file of any name.
      boolean isMisnamed =
          (new ClassReader(type.getValue()).getAccess() & Opcodes.ACC_PUBLIC) != 0
              && !name.contains("$")
              && !(name + ".java").equals(compiled.origins().get(name));
      if (isMisnamed || name.contains(".")) {
        return Optional.empty();
      }
      files.put(name + ".class", type.getValue());
    }
    return Optional.of(files).filter(any -> compiled.errors().isEmpty() && !files.isEmpty());
  }

  @Override
  public Samples sample(BuildInput input, Cancellation job, Consumer<Program> work) {
    if (!(build(input, job) instanceof Build.Built built)) {
      return Samples.NONE;
    }
    try (JavaProgram program = (JavaProgram) built.program()) {
      return JavaSampler.sample(program, work);
    }
  }

  /**
   * Compiles the whole hand-in, as its own build would, since tests may load any class by name. A
   * provided file with an error fails only the tests that need it, and an unused file of the
   * student's costs nothing.
   */
  private CachedCompiler.Result compileForTests(BuildInput input) {
    List<SourceFile> units = input.source().units();
    List<SourceFile> provided = input.provided().units();
    List<SourceFile> unused = input.provided().compilable(input.source());
    if (!unused.isEmpty()) {
      List<SourceFile> optional = Stream.concat(unused.stream(), provided.stream()).toList();
      CachedCompiler.Result whole = compiler.compile(input, units, optional);
      BuildInput everything = input.with(input.source().withUnits(unused));
      if (whole.compilation().errors().isEmpty()
          && new ForbiddenUses(everything, CompiledCode.of(whole.compilation()))
              .violations()
              .isEmpty()) {
        return whole;
      }
    }
    return compiler.compile(input, units, provided);
  }

  /** javac throws at an option that it does not know, which would pass for a fault of gavel's. */
  private void requireAccepted(Language language) {
    if (new JavaFlags(language.flags()).forTheCompiler().isEmpty()) {
      return;
    }
    Source hello = language.helloSource();
    try {
      compiler.compile(BuildInput.alone(hello), hello.units(), List.of());
    } catch (JudgeException e) {
      // If javac fails without the flags too, the fault is the machine's.
      compiler.compile(BuildInput.alone(hello.with(UserFlags.NONE)), hello.units(), List.of());
      throw language.flags().refusedBy(language, e.reason());
    }
  }

  /** The source may be right, and only too new for this JDK. */
  private static void requireItsRelease(BuildInput input) {
    int release = input.provided().requirements().options().release().orElse(0);
    if (release > Runtime.version().feature()) {
      throw new JudgeException(
          "%s does not compile on Java %s, but the project is for Java %s; run gavel on that JDK, by setting JAVA_HOME"
              .formatted(input.name(), Runtime.version().feature(), release));
    }
  }
}
