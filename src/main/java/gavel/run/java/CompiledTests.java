package gavel.run.java;

import gavel.base.Limits;
import gavel.base.store.FileTrees;
import gavel.run.Build;
import gavel.run.ClassRequest;
import gavel.run.MethodRun;
import gavel.run.UnitTests;
import gavel.run.java.junit.ClassRun;
import gavel.run.java.jvm.CompiledCode;
import gavel.run.java.jvm.GuestJvm;
import gavel.source.BuildInput;
import gavel.source.Provided;
import gavel.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** JUnit tests. They are compiled after the program, so that the program cannot refer to them. */
final class CompiledTests implements UnitTests {
  private final GuestJvm jvm;
  private final BuildInput input;
  private final CompiledCode program;
  private final List<SourceFile> files;
  private final CachedCompiler.Result result;
  private final CompiledCode tests;
  private final Map<Set<String>, Path> jars = new ConcurrentHashMap<>();

  CompiledTests(
      GuestJvm jvm,
      BuildInput input,
      CompiledCode program,
      List<SourceFile> files,
      CachedCompiler compiler) {
    this.jvm = jvm;
    this.input = input;
    this.program = program;
    this.files = files;
    Provided provided = input.provided();
    Map<String, byte[]> visible = new TreeMap<>(program.classes());
    visible.keySet().removeIf(provided::isForeign);
    // Provided files that did not compile are tried again, so that their errors explain the tests
    // that need them.
    Stream<SourceFile> leftOut =
        provided.units().stream().filter(unit -> !program.origins().containsValue(unit.name()));
    result =
        compiler.compile(
            input, List.of(), Stream.concat(leftOut, files.stream()).toList(), visible);
    tests = CompiledCode.of(result.compilation());
  }

  @Override
  public Optional<Build.Failed> failure(SourceFile file) {
    return Optional.of(result.leftOut().getOrDefault(file.name(), result.compilation().errors()))
        .filter(errors -> !errors.isEmpty())
        .map(errors -> JavaErrors.of(input, files, errors));
  }

  @Override
  public List<String> classesOf(SourceFile file) {
    return tests.from(List.of(file)).classes().entrySet().stream()
        .filter(type -> mayHoldTests(References.read(type.getValue())))
        .map(Map.Entry::getKey)
        .toList();
  }

  @Override
  public Optional<String> suspicion() {
    return TamperingScan.in(tests.from(files));
  }

  @Override
  public List<MethodRun> run(ClassRequest request, Limits limits) {
    Path jar =
        jars.computeIfAbsent(
            request.withheld(),
            withheld ->
                jvm.libraries()
                    .jarOfClasses(
                        program.plus(tests.from(file -> !withheld.contains(file))).classes()));
    return new ClassRun(
            jvm,
            jvm.libraries().classPath(input.provided(), jar),
            program.from(input.source().units()),
            tests.from(files),
            request.givenAlso(input.provided().data()),
            limits)
        .results();
  }

  @Override
  public void close() {
    jars.values().forEach(FileTrees::delete);
  }

  /** An inner class runs with the one around it. */
  private static boolean mayHoldTests(ClassNode type) {
    boolean isInner =
        type.innerClasses.stream()
            .anyMatch(
                inner -> inner.name.equals(type.name) && (inner.access & Opcodes.ACC_STATIC) == 0);
    boolean isMarked =
        type.methods.stream().anyMatch(method -> method.visibleAnnotations != null)
            || !type.superName.equals("java/lang/Object")
            || type.nestMembers != null;
    return (type.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ENUM)) == 0
        && !isInner
        && isMarked;
  }
}
