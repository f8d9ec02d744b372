package gavel.run.java;

import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.guest.Compilation;
import gavel.run.Build;
import gavel.run.Census;
import gavel.run.MethodRun;
import gavel.run.Suite;
import gavel.run.SuiteRequest;
import gavel.run.TestCode;
import gavel.run.UnitTests;
import gavel.run.java.jvm.CompiledCode;
import gavel.run.java.jvm.GuestJvm;
import gavel.run.unit.CensusRun;
import gavel.run.unit.SuiteRun;
import gavel.source.BuildInput;
import gavel.source.SourceFile;
import gavel.source.UnitTesting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** JUnit tests. They are compiled after the program, so that the program cannot refer to them. */
final class CompiledTests implements UnitTests {
  private final GuestJvm jvm;
  private final BuildInput input;
  private final CompiledCode program;
  private final TestCode code;
  private final TestCompiler.Result result;
  private final Compilation compiled;
  private final CompiledCode tests;
  private final Lazy<JUnitProcess> process = new Lazy<>(() -> process(UnaryOperator.identity()));

  CompiledTests(
      GuestJvm jvm,
      BuildInput input,
      CompiledCode program,
      TestCode code,
      CachedCompiler compiler) {
    this.jvm = jvm;
    this.input = input;
    this.program = program;
    this.code = code;
    result = new TestCompiler(compiler, input, program).compile(code.sources());
    compiled = result.compilation();
    tests = CompiledCode.of(compiled);
  }

  @Override
  public Optional<Build.Failed> failure() {
    return failureOf(compiled.errors().isEmpty() ? compiled.tolerated() : compiled.errors());
  }

  @Override
  public List<String> suitesOf(SourceFile file) {
    return tests.from(List.of(file)).classes().entrySet().stream()
        .filter(type -> TestClassFiles.mayBeASuite(type.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  @Override
  public Optional<String> doubt() {
    return (code.isAStudents()
            ? GuardedCode.suspicion(tests, true)
            : GuardedCode.suspicion(untrusted(), false))
        .map(use -> "the code uses " + use + ", which could sway the JUnit tests")
        .or(result::doubt);
  }

  @Override
  public Census census(List<Suite> suites, boolean isASolution, Limits limits) {
    Optional<Build.Failed> loss =
        failureOf(compiled.errors().isEmpty() ? compiled.losses() : compiled.errors());
    if (loss.isPresent()) {
      return Census.failed("they do not compile:\n" + loss.get().messages());
    }
    if (suites.isEmpty()) {
      return new Census(List.of(), 0, Optional.empty());
    }
    if (isASolution) {
      return CensusRun.of(process.get(), suites, true, limits);
    }
    try (JUnitProcess rehearsal = process(TestClassFiles::emptied)) {
      return CensusRun.of(rehearsal, suites, false, limits);
    }
  }

  @Override
  public List<MethodRun> run(SuiteRequest request, Limits limits) {
    if (!tests.classes().containsKey(request.suite().name())) {
      MethodRun.Objection why = MethodRun.Objection.uncompiled(failure().orElseThrow());
      return (request.keys().isEmpty() ? List.of(request.suite().name()) : request.keys())
          .stream().map(key -> MethodRun.objected(key, why)).toList();
    }
    return SuiteRun.of(process.get(), request, limits).stream()
        .map(this::withItsCompileError)
        .toList();
  }

  /**
   * JUnit may give up on a method before it reaches the body, as when a parameter's type was cut.
   */
  private MethodRun withItsCompileError(MethodRun run) {
    return Optional.ofNullable(tests.classes().get(StringUtils.substringBefore(run.method(), '#')))
        .filter(type -> !run.passed() && !compiled.tolerated().isEmpty())
        .map(
            type ->
                TestClassFiles.uncompiledMethods(type)
                    .get(StringUtils.substringAfter(run.method(), '#')))
        .map(
            cause ->
                MethodRun.objected(run.key(), MethodRun.Objection.uncompiled(failureAround(cause))))
        .orElse(run);
  }

  private Build.Failed failureAround(int cause) {
    return failureOf(List.of(compiled.tolerated().get(cause))).orElseThrow();
  }

  private Optional<Build.Failed> failureOf(List<Compilation.Message> errors) {
    return errors.isEmpty()
        ? Optional.empty()
        : Optional.of(JavaErrors.of(input, code.sources(), errors));
  }

  private CompiledCode own() {
    return program.from(
        file -> input.provided().units().stream().noneMatch(unit -> unit.name().equals(file)));
  }

  /** A skeleton's file that the student has not changed is the teacher's code. */
  private CompiledCode untrusted() {
    UnitTesting unit = input.provided().requirements().unit();
    Set<String> skeleton =
        unit.solutionIsWhole()
            ? Set.of()
            : unit.solution().stream().map(SourceFile::text).collect(Collectors.toSet());
    Set<String> unchanged =
        Stream.concat(input.source().units().stream(), input.source().others().stream())
            .filter(file -> input.language().owns(file.name()) && skeleton.contains(file.text()))
            .map(SourceFile::name)
            .collect(Collectors.toSet());
    return own().from(file -> !unchanged.contains(file));
  }

  private JUnitProcess process(UnaryOperator<byte[]> change) {
    Map<String, byte[]> classes = new TreeMap<>(program.classes());
    classes.putAll(GuardedCode.of(untrusted()));
    tests
        .classes()
        .forEach(
            (name, bytes) ->
                classes.put(
                    name,
                    change.apply(
                        code.enabled().contains(tests.originOf(name))
                            ? TestClassFiles.enabled(bytes)
                            : bytes)));
    return new JUnitProcess(
        jvm, input, own(), tests.from(code.sources()), classes, code, this::failureAround);
  }

  @Override
  public void close() {
    process.ifMade().ifPresent(JUnitProcess::close);
  }
}
