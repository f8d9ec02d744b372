package gavel.program.java;

import gavel.language.Provided;
import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.program.Build;
import gavel.program.ClassRequest;
import gavel.program.Limits;
import gavel.program.MethodRun;
import gavel.program.UnitTests;
import gavel.program.java.junit.ClassRun;
import gavel.program.java.jvm.CompiledCode;
import gavel.program.java.jvm.GuestJvm;
import gavel.program.java.jvm.Libraries;
import gavel.store.Data;
import gavel.store.FileTrees;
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

/** JUnit tests, compiled after the program, so that it can neither see nor name them. */
final class CompiledTests implements UnitTests {
  private final GuestJvm jvm;
  private final Source source;
  private final CompiledCode program;
  private final List<SourceFile> files;
  private final CachedCompiler.Result result;
  private final CompiledCode tests;
  private final Map<Set<String>, Path> jars = new ConcurrentHashMap<>();

  CompiledTests(
      GuestJvm jvm,
      Source source,
      CompiledCode program,
      List<SourceFile> files,
      CachedCompiler compiler) {
    this.jvm = jvm;
    this.source = source;
    this.program = program;
    this.files = files;
    Provided provided = source.provided();
    Map<String, byte[]> visible = new TreeMap<>(program.classes());
    visible.keySet().removeIf(provided::isForeign);
    // These fail again, and so tell why the tests that need them do.
    Stream<SourceFile> leftOut =
        provided.units().stream().filter(unit -> !program.origins().containsValue(unit.name()));
    result =
        compiler.compile(
            source, List.of(), Stream.concat(leftOut, files.stream()).toList(), visible);
    tests = CompiledCode.of(result.compilation());
  }

  @Override
  public Optional<Build.Failed> failure(SourceFile file) {
    return Optional.of(result.leftOut().getOrDefault(file.name(), result.compilation().errors()))
        .filter(errors -> !errors.isEmpty())
        .map(errors -> JavaErrors.of(source, files, errors));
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
    return Suspicions.in(tests.from(files));
  }

  @Override
  public List<MethodRun> run(ClassRequest request, Limits limits) {
    Path jar =
        jars.computeIfAbsent(
            request.withheld(),
            withheld ->
                Libraries.jarOfClasses(
                    jvm.context().scratch().newFile("tests.jar", Data.EMPTY),
                    program.plus(tests.from(file -> !withheld.contains(file))).classes()));
    List<Path> classPath =
        Stream.concat(jvm.libraries().classPath(source.provided()).stream(), Stream.of(jar))
            .toList();
    return new ClassRun(
            jvm,
            classPath,
            program.from(source.units()),
            tests.from(files),
            request.givenAlso(source.provided().data()),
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
