package gavel.program.java;

import gavel.guest.Compilation;
import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.program.Build;
import gavel.program.Builder;
import gavel.program.RunContext;
import gavel.program.java.jvm.CompiledCode;
import gavel.program.java.jvm.GuestJvm;
import gavel.store.Cache;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds Java sources, with what their problem provides. */
public final class JavaBuilder implements Builder {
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
  public Build build(Source source) {
    List<SourceFile> provided = source.provided().units();
    // Where there are JUnit tests, a provided file that does not fit costs only the tests that need
    // it.
    boolean isTested = source.provided().terms().usesJUnit();
    CachedCompiler.Result result =
        isTested
            ? compiler.compile(source, source.units(), provided, Map.of())
            : compiler.compile(
                source,
                Stream.concat(source.units().stream(), provided.stream()).toList(),
                List.of(),
                Map.of());
    Compilation compiled = result.compilation();
    CompiledCode code = CompiledCode.of(compiled);
    List<Compilation.Message> errors =
        compiled.errors().isEmpty() ? new Bans(source, code).violations() : compiled.errors();
    if (!errors.isEmpty()) {
      return JavaErrors.of(source, List.of(), errors);
    }
    MainClass main = new MainClass(source, compiled);
    List<String> candidates = main.candidates();
    Optional<Build.Failed> unstartable =
        source
            .start()
            .map(result.leftOut()::get)
            .map(faults -> JavaErrors.of(source, List.of(), faults))
            .or(() -> candidates.size() == 1 ? Optional.empty() : Optional.of(main.failure()));
    if (source.ownTests().isEmpty() && isTested && code.from(source.units()).classes().isEmpty()) {
      return Build.Failed.of(source.name() + " declares no class of its own");
    }
    if (unstartable.isPresent() && !isTested) {
      return unstartable.get();
    }
    return new Build.Built(
        new JavaProgram(
            jvm,
            source,
            code,
            unstartable.isPresent() ? "" : candidates.get(0),
            unstartable,
            compiler,
            alwaysFresh));
  }
}
